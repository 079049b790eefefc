import { nameFromId } from '../../base/ids';
import { isDeck, targetOfColumn } from '../../schema/column';
import { nameOf, type Entry } from '../../workspace/entry';
import { referencesOf } from '../../workspace/references';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { importMessages as messages } from '../messages';
import type { SourcePlace, Remark } from './reading';
import { termKey, termKindsOf, type UnknownTerm } from './unknown-terms';
import { usualKeywords } from './usual-keywords';

/** A note on each record that names something which neither the source nor the workspace has. */
export function undefinedRecords(
  workspace: Workspace,
  planned: readonly { after: Entry; place: SourcePlace }[],
): Remark[] {
  const imported = new Set(planned.map(({ after }) => termKey(after)));
  const termKinds = termKindsOf(workspace);
  return planned.flatMap(({ after, place }) => {
    const lacking = referencesOf(after).filter(
      ({ to: kind, id }) =>
        !termKinds.includes(kind) && !imported.has(termKey({ kind, id })) && !findEntry(workspace, kind, id),
    );
    const inDecks = after.table.columns.filter(isDeck).map(targetOfColumn);
    return [...new Set(lacking.map(({ to }) => to))].map((kind) => {
      const names = [...new Set(lacking.flatMap(({ to, id }) => (to === kind ? id : [])))].join(', ');
      const say = inDecks.includes(kind) ? messages.undefinedCards : messages.undefinedRecords;
      return { place, cause: say(nameOf(after), names) };
    });
  });
}

/** What each new status and keyword will do, said where it is first used. */
export const termNotes = (
  terms: readonly UnknownTerm[],
  planned: readonly { after: Entry; place: SourcePlace }[],
): Remark[] =>
  terms.flatMap(({ kind, id }) => {
    if (kind !== 'statuses' && kind !== 'cardKeywords') return [];
    const user = planned.find(({ after }) => referencesOf(after).some((each) => each.to === kind && each.id === id));
    const [usual, name] = [usualKeywords.find((keyword) => keyword.id === id), nameFromId(id.toLowerCase())];
    const ofKeyword = usual ? messages.usualKeyword(usual.name) : messages.idleKeyword(name);
    return user ? { place: user.place, cause: kind === 'statuses' ? messages.idleStatus(name) : ofKeyword } : [];
  });
