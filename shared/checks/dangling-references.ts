import { foldId, nameFromId } from '../base/ids';
import { locate } from '../base/json/read';
import { asList, type JsonPath } from '../base/json/value';
import { joined } from '../base/lists';
import { relicsFile } from '../base/paths';
import { remembering } from '../base/remember';
import { holdsRules } from '../schema/column';
import { baseColumnOf } from '../schema/inheritance';
import type { Kind } from '../schema/kind';
import { nameOfPlace } from '../schema/places';
import { findHidden, sharedFileOf } from '../schema/table';
import { relicColumns } from '../schema/tables/relics';
import { createRecord } from '../workspace/commands/create';
import { newIdFault } from '../workspace/commands/new-ids';
import type { Entry } from '../workspace/entry';
import { unreadableIds } from '../workspace/lookup';
import { problemMessages as messages } from '../workspace/messages';
import { fixLabels } from './messages';
import { imagesIn, referencesOf, watchedKinds } from '../workspace/references';
import { findEntry, kindsOf, rowsOf, tableOf, type Workspace } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord, type Check, type Problem } from './problem';

const finding = { severity: 'error', rule: 'dangling-reference' } as const;

/** A name is all that these need, so adding the missing one is an obvious fix. */
const justNames: readonly Kind[] = ['pools', 'elements', 'tags', 'archetypes', 'cardTypes'];

/** A design document names its summons' cards before anyone writes them. A draft does not reach the game. */
function draftFor(workspace: Workspace, owner: Kind, id: string) {
  const isSummons = owner === 'summons' && findEntry(workspace, 'pools', 'summon');
  return { name: nameFromId(id), state: 'draft', ...(isSummons && { pool: 'summon' }) };
}

/** A record in a file that cannot be read may well exist, and that file is a problem already. */
function isMissing(workspace: Workspace, kind: Kind, id: string): boolean {
  if (findEntry(workspace, kind, id)) return false;
  const sharedFile = sharedFileOf(tableOf(workspace, kind));
  if (sharedFile === undefined) return !unreadableIds(workspace, kind).has(foldId(id));
  return workspace.files.get(sharedFile)?.document !== undefined;
}

function relicLists(workspace: Workspace): Problem[] {
  const { text = '', document } = workspace.files.get(relicsFile) ?? {};
  const listed: [JsonPath, unknown][] = [
    [['startingRelic'], document?.startingRelic],
    ...asList(document?.relicPool).map((id, index): [JsonPath, unknown] => [['relicPool', index], id]),
  ];
  return listed.flatMap(([path, id]) => {
    if (typeof id !== 'string' || id === '' || !isMissing(workspace, 'relics', id)) return [];
    const message = messages.dangling(
      path.length === 1 ? relicColumns.starting.name : messages.relicPool,
      tableOf(workspace, 'relics'),
      id,
    );
    return [{ ...finding, message, kind: 'relics', id, file: relicsFile, ...locate(text, path) }];
  });
}

const missingArt = eachRecord(
  kindsOf,
  (workspace, entry) =>
    imagesIn(entry).flatMap(({ image, path }) => {
      if (workspace.art.has(image)) return [];
      const message = messages.missingArt(image);
      return inRecord(workspace, entry, path, { severity: 'warning', rule: 'missing-art', message });
    }),
  ({ art }) => [art],
);

function problemsOf(workspace: Workspace, entry: Entry): Problem[] {
  // A missing base is a fault of the record itself, and what it inherits is reported at its base.
  const baseKey = baseColumnOf(entry.table)?.key;
  const missing = referencesOf(entry).filter(
    ({ to, id, path: [key], isInherited }) =>
      isMissing(workspace, to, id) && !isInherited && key !== baseKey && !findHidden(entry.table, String(key)),
  );
  // Three copies of one missing card in a deck are one problem.
  const distinct = missing.filter(
    ({ to, id }, index) => index === missing.findIndex((other) => other.to === to && other.id === id),
  );
  return distinct.map(({ to, id, path }) => {
    const values = justNames.includes(to) ? { name: id } : to === 'cards' && draftFor(workspace, entry.kind, id);
    const fix =
      values && !newIdFault(workspace, to, id)
        ? { label: fixLabels.addRecord(tableOf(workspace, to), id), command: createRecord(to, id, values) }
        : undefined;
    const message = messages.dangling(nameOfPlace(entry.table, path), tableOf(workspace, to), id);
    return inRecord(workspace, entry, path, { ...finding, message, fix });
  });
}

let lastIds: readonly string[] = [];

/** The same list for as long as no card is added, renamed or deleted. */
function cardIds(workspace: Workspace): readonly string[] {
  const { entries } = rowsOf(workspace, 'cards');
  const isSame = entries.length === lastIds.length && entries.every(({ id }, at) => id === lastIds[at]);
  return isSame ? lastIds : (lastIds = entries.map(({ id }) => id));
}

const inRecords = eachRecord(kindsOf, problemsOf, (workspace, kind) => [
  ...watchedKinds(tableOf(workspace, kind)).map((named) => rowsOf(workspace, named)),
  tableOf(workspace, kind).columns.some(holdsRules) && cardIds(workspace),
]);

const ofRelics = remembering<Problem[]>();

export const danglingReferences: Check = (workspace) =>
  joined([
    inRecords(workspace),
    ofRelics(rowsOf(workspace, 'relics'), [], () => relicLists(workspace)),
    missingArt(workspace),
  ]);
