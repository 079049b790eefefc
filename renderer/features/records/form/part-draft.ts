// Text that could not be read, in a box inside a record's field. It stays as a cell's does.
import type { JsonPath } from '#shared/base/json/value';
import type { Entry } from '#shared/workspace/entry';
import { discardDraft } from '../../../session/cells';
import { cellDraftKey } from '../../../session/drafts';
import { tryEdit } from '../../../session/edit';
import { useSession, type DraftPatch } from '../../../session/session-state';

export interface PartDraft {
  text: string | undefined;
  /** For the edit that gives the box a value. */
  cleared: DraftPatch;
  /** Blank text is not worth keeping, and throws away what was kept. */
  keep(text: string, typingIn?: string): void;
}

/** Nothing outside a record, as in a dialog, has one. */
export function usePartDraft(entry: Entry | undefined, [field, ...path]: JsonPath): PartDraft | undefined {
  const key = entry && cellDraftKey(entry, String(field), path);
  const text = useSession(({ drafts }) => key && drafts.get(key)?.text);
  if (key === undefined) return undefined;
  return {
    text,
    cleared: new Map([[key, undefined]]),
    keep(typed, typingIn) {
      if (typed.trim() === '') discardDraft(key);
      else tryEdit(() => [], { typingIn, drafts: new Map([[key, { text: typed }]]) });
    },
  };
}
