import type { CallOutput } from '#shared/contract/calls';
import { call } from '../../kit/host/host';
import { saveEverything } from '../../session/lifecycle';
import { useSession } from '../../session/session-state';

export const askFormats = (): Promise<CallOutput<'transfer.formats'>> => call('transfer.formats', {});

/** Formats go by the files, so the latest edits are saved first. */
export async function whenSaved<Result>(work: (root: string) => Promise<Result>): Promise<Result> {
  await saveEverything();
  return work(useSession.getState().root);
}

/** The set with `item` in it or out of it. */
export const withItem = (items: ReadonlySet<string>, item: string, isIn: boolean): Set<string> =>
  new Set(isIn ? [...items, item] : [...items].filter((other) => other !== item));
