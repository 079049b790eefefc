// Which parts the open game uses, for the screens that leave out the rest.
import type { StoreApi } from 'zustand';
import type { GamePart, Uses } from '#shared/rules/game-parts';
import { currentWorkspace, useSession } from './session-state';

export const useUses = (): Uses => useSession(({ workspace }) => workspace.schema.uses);
export const usesPart = (part: GamePart): boolean => currentWorkspace().schema.uses.has(part);

/** While `part` is off, the store's `key` holds `value`: nothing on screen could change it back. */
export function holdWithout<State extends object, Key extends keyof State>(
  part: GamePart,
  store: StoreApi<State>,
  key: Key,
  value: State[Key],
  isAllowed = (held: State[Key]): boolean => held === value,
): void {
  const hold = (): void => {
    if (!usesPart(part) && !isAllowed(store.getState()[key])) store.setState((state) => ({ ...state, [key]: value }));
  };
  useSession.subscribe(hold);
  store.subscribe(hold);
  hold();
}
