import type { UnitView } from '#shared/battle/view';
import type { Tile } from '#shared/schema/types/tiles';
import { clamp } from '../../../kit/drag';
import { useScreenKeys } from '../../../kit/use-screen-keys';
import type { BoardTerrain } from '../look/Board';
import { isSameAim, usablePotions, type Aiming } from './aiming';
import { inspectInBattle, inspectUnit, takeStep } from './battle-state';

const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] } as const;

/** `actor` is undefined while no input is taken. */
export function useBattleKeys(aiming: Aiming, actor: UnitView | undefined, { width, height }: BoardTerrain): void {
  const { card, options, target, choices } = aiming;
  const steer =
    ([across, down]: readonly [number, number]) =>
    (): void => {
      if (options?.choice === 'unit') {
        const place = choices.findIndex((choice) => isSameAim(choice, target));
        return aiming.point(choices.at((Math.max(0, place) + across + down) % choices.length));
      }
      const from: Tile | undefined = Array.isArray(target) ? target : actor?.at;
      if (from) aiming.point([clamp(from[0] + across, 0, width - 1), clamp(from[1] + down, 0, height - 1)]);
    };
  const cardKeys = (actor?.hand ?? []).slice(0, 10).map((held, slot) => {
    const choose = () => (held.key === card?.key ? aiming.confirm() : aiming.pick(held));
    return [String((slot + 1) % 10), choose] as const;
  });
  const potions = usablePotions(actor?.potions ?? []);
  useScreenKeys(
    actor
      ? {
          ...Object.fromEntries(cardKeys),
          ...Object.fromEntries(Object.entries(arrows).map(([key, way]) => [key, steer(way)])),
          Enter: card || target ? () => aiming.confirm() : undefined,
          Escape: () => aiming.pick(undefined),
          P: () => aiming.pick(potions[potions.findIndex(({ key }) => key === card?.key) + 1]),
          E: () => takeStep({ endTurn: true }),
          I: () =>
            card
              ? inspectInBattle({ kind: card.isPotion ? 'battlePotions' : 'cards', key: card.card })
              : inspectUnit(actor),
        }
      : {},
  );
}
