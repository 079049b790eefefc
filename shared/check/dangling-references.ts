import { createRecord } from '../commands/create';
import { newIdFault } from '../commands/new-ids';
import { fieldNames } from '../i18n/fields';
import { fixLabels, problemMessages as messages } from '../i18n/problems';
import { locate } from '../json/read';
import { asList, type JsonPath } from '../json/value';
import { foldId, nameFromId } from '../model/ids';
import { kinds, type Kind } from '../model/kinds';
import type { Entry } from '../workspace/entry';
import { unreadableIds } from '../workspace/lookup';
import { relicsFile } from '../workspace/paths';
import { referencesOf } from '../workspace/references';
import { storageOf } from '../workspace/storage';
import { findEntry, tableOf, type Workspace } from '../workspace/workspace';
import { nameOfPath } from './invalid-values';
import { eachRecord } from './parts/records';
import { joined } from './parts/lists';
import { remembering } from './parts/remember';
import { inRecord, type Check, type Problem } from './problem';

const finding = { severity: 'error', rule: 'dangling-reference' } as const;

/** A name is all that these need, so adding the missing one is an obvious fix. */
const justNames: readonly Kind[] = ['pools', 'elements', 'tags', 'archetypes'];

/** A design document names its summons' cards before anyone writes them. A draft does not reach the game. */
function draftFor(workspace: Workspace, owner: Kind, id: string) {
  const isSummons = owner === 'summons' && findEntry(workspace, 'pools', 'summon');
  return { name: nameFromId(id), state: 'draft', ...(isSummons && { pool: 'summon' }) };
}

/** A record in a file that cannot be read may well exist, and that file is a problem already. */
function isMissing(workspace: Workspace, kind: Kind, id: string): boolean {
  if (findEntry(workspace, kind, id)) return false;
  const { sharedFile } = storageOf[kind];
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
    const message = messages.dangling(path.length === 1 ? fieldNames.starting : messages.relicPool, 'relics', id);
    return [{ ...finding, message, kind: 'relics', id, file: relicsFile, ...locate(text, path) }];
  });
}

const missingArt = eachRecord(
  ['cards'],
  (workspace, entry) => {
    const { art } = entry.value;
    if (art === undefined || workspace.art.has(art)) return [];
    const message = messages.missingArt(art);
    return [inRecord(workspace, entry, ['art'], { severity: 'warning', rule: 'missing-art', message })];
  },
  ({ art }) => [art],
);

function problemsOf(workspace: Workspace, entry: Entry): Problem[] {
  const missing = referencesOf(entry).filter(({ to, id }) => isMissing(workspace, to, id));
  // Three copies of one missing card in a deck are one problem.
  const distinct = missing.filter(
    ({ to, id }, index) => index === missing.findIndex((other) => other.to === to && other.id === id),
  );
  return distinct.map(({ to, id, path }) => {
    const values = justNames.includes(to) ? { name: id } : to === 'cards' && draftFor(workspace, entry.kind, id);
    const fix =
      values && !newIdFault(workspace, to, id)
        ? { label: fixLabels.addRecord(to, id), command: createRecord(to, id, values) }
        : undefined;
    const message = messages.dangling(nameOfPath(entry.kind, path.slice(0, 1)), to, id);
    return inRecord(workspace, entry, path, { ...finding, message, fix });
  });
}

/** Besides the rules. The kinds that run to thousands name few others. */
const namedBy: Partial<Record<Kind, readonly Kind[]>> = { cards: ['summons'], relics: [], skills: [] };

const inRecords = eachRecord(kinds, problemsOf, (workspace, kind) =>
  (namedBy[kind] ?? kinds).map((named) => tableOf(workspace, named)),
);

const ofRelics = remembering<Problem[]>();

export const danglingReferences: Check = (workspace) =>
  joined([
    inRecords(workspace),
    ofRelics(tableOf(workspace, 'relics'), [], () => relicLists(workspace)),
    missingArt(workspace),
  ]);
