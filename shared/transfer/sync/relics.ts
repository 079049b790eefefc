// A game's relics.json has the shape of a workspace's, so it is read as one, and a pull is a push turned round.
import { Failure } from '../../base/failure';
import { rewriteJson } from '../../base/json/rewrite';
import { asList, isObject, own, sameJson, type JsonObject } from '../../base/json/value';
import { relicsFile } from '../../base/paths';
import { joinTexts } from '../../base/text';
import { isEmpty } from '../../schema/column';
import { writeRecords, type RecordEdit } from '../../workspace/commands/write-records';
import { fieldContent, nameOf, type Entry } from '../../workspace/entry';
import { commandMessages } from '../../workspace/messages';
import {
  entriesOf,
  findEntry,
  nameOfId,
  openWorkspace,
  textOf,
  withChanges,
  type Workspace,
} from '../../workspace/workspace';
import { teamValues } from '../export/team-values';
import { stringOrEmpty } from '../import/words';
import { isBeyondHooks, readsHooks, relicLists, unfitRelics } from '../relics/write';
import { syncText } from './messages';
import { labelOfField, shownAsField, type Project } from './project';
import { wholeRecord, type SyncChoice, type Pairing } from './three-way';
import { listId } from './view';

const behaviourIn = (workspace: Workspace): string[] =>
  readsHooks(workspace) ? ['hook', 'effect', 'value'] : ['abilities'];
const fieldsIn = (workspace: Workspace): string[] => ['name', 'desc', ...behaviourIn(workspace), 'starting', 'inPool'];
const order = 'relicPool';

/** Throws a `Failure` that names `file` and the line, unless the text has relics that can be read. */
export function openRelics(file: string, text: string): Workspace {
  const game = openWorkspace([{ path: relicsFile, text }]);
  const { fault, document } = game.files.get(relicsFile) ?? {};
  if (fault) throw new Failure('invalid', commandMessages.brokenFile(file, fault.line, fault.message));
  if (!isObject(document?.relics)) throw new Failure('invalid', syncText.noRelicsIn(file));
  return game;
}

const valuesOf = (entry: Entry | undefined, keys: readonly string[]): JsonObject | undefined =>
  entry && Object.fromEntries(keys.map((key) => [key, fieldContent(entry, key) ?? own(entry.raw, key) ?? null]));

/** With the team's own columns and keys, where either side has a value. A key that only the game knows is the game's. */
function keysFor(fields: readonly string[], ours: Entry | undefined, theirs: Entry | undefined): string[] {
  const values = ours ? teamValues(ours) : {};
  const isHeld = (key: string): boolean => !isEmpty(values[key]) || (theirs && own(theirs.raw, key)) !== undefined;
  return [...fields, ...Object.keys(values).filter(isHeld)];
}

/** The pool of `one`, with only the relics that `other` pools as well. */
function commonPool(one: Workspace, other: Workspace): string[] {
  const pooled = new Set(relicLists(other).relicPool);
  return relicLists(one).relicPool.filter((id) => pooled.has(id));
}

export function relicPairings(workspace: Workspace, game: Workspace): Pairing[] {
  // A file that cannot be read has not deleted its relics.
  const isUnread = workspace.files.get(relicsFile)?.fault !== undefined;
  const fields = fieldsIn(workspace);
  const entries = new Map(
    [game, workspace].flatMap((side) => entriesOf(side, 'relics').map((each) => [each.id, each])),
  );
  const relics = [...entries.values()].map((entry): Pairing => {
    const sides = [workspace, game].map((side) => findEntry(side, 'relics', entry.id));
    const [here, theirs] = sides.map((side) => valuesOf(side, keysFor(fields, sides[0], sides[1])));
    const [ours] = sides;
    const isOpaque = isUnread || (ours !== undefined && (ours.faults.length > 0 || isBeyondHooks(workspace, ours)));
    // No sync has seen a key that the team has just added, and the game has nothing there to lose.
    const revise: Pairing['revise'] = (field, side) =>
      side === 'unknown' && !fields.includes(field) && theirs?.[field] === null ? 'here' : side;
    return { kind: 'relics', id: entry.id, name: nameOf(entry), file: null, here, game: theirs, isOpaque, revise };
  });
  const agrees = sameJson(commonPool(workspace, game), commonPool(game, workspace));
  const [here, theirs] = [agrees ? game : workspace, game].map((side) => ({ [order]: relicLists(side).relicPool }));
  return [
    ...relics,
    { kind: 'relics', id: listId, name: syncText.relicPool, file: null, here, game: theirs, isOpaque: isUnread },
  ];
}

/** An import leaves the pool in our order, so it settles that only where the orders agree. */
export const withoutPoolOrder = (project: Project): Project => ({
  ...project,
  pairings: project.pairings.filter(({ id, here, game }) => id !== listId || sameJson(here, game)),
});

/** The text of `to`'s file with what was chosen taken from `from`. Its comments and other keys stay. */
function copied(
  from: Workspace,
  to: Workspace,
  choices: readonly SyncChoice<Pairing>[],
  fields: readonly string[],
): string | null {
  const places = new Map(relicLists(from).relicPool.map((id, at) => [id, at]));
  const edits = choices
    .filter(({ pairing }) => pairing.id !== listId)
    .sort((one, other) => (places.get(one.pairing.id) ?? -1) - (places.get(other.pairing.id) ?? -1))
    .map(({ pairing: { id }, fields: keys }): RecordEdit => {
      const [source, before] = [findEntry(from, 'relics', id), findEntry(to, 'relics', id)];
      const taken = valuesOf(source, keys.includes(wholeRecord) ? keysFor(fields, source, undefined) : [...keys]) ?? {};
      const values = Object.fromEntries(Object.entries(taken).map(([key, value]) => [key, value ?? undefined]));
      const raw = before ? { ...before.raw, ...values } : { ...values, ...source?.raw };
      return { kind: 'relics', before, after: source && { id, raw } };
    });
  const result = withChanges(to, writeRecords(to, edits));
  const { text = null, document } = result.files.get(relicsFile) ?? {};
  const [common, pool] = [commonPool(from, result), relicLists(result).relicPool];
  // Relics join a pool at its end, which is right only if the orders were not the same to begin with.
  const takesOrder =
    choices.some(({ pairing }) => pairing.id === listId) || sameJson(commonPool(from, to), commonPool(to, from));
  if (text === null || !takesOrder || sameJson(common, commonPool(result, from))) return text;
  return rewriteJson(text, { ...document, relicPool: [...common, ...pool.filter((id) => !places.has(id))] });
}

/** `name` is the game's file's. */
export function relicsProject(workspace: Workspace, game: Workspace, name: string): Project {
  const pairings = relicPairings(workspace, game);
  const faultInGame = (id: string, field: string) =>
    findEntry(game, 'relics', id)?.faults.find(({ path }) => field === wholeRecord || path[0] === field)?.message;
  return {
    pairings,
    pairingsWith: ([file]) =>
      typeof file?.content === 'string' ? relicPairings(workspace, openRelics(name, file.content)) : pairings,
    gist: behaviourIn(workspace),
    label: (_, field) => (field === order ? syncText.order : labelOfField('relics', field)),
    shown: (_, field, value) =>
      field === order
        ? joinTexts(
            asList(value).map((id) => nameOfId(workspace, 'relics', stringOrEmpty(id))),
            ', ',
          )
        : shownAsField(workspace, 'relics', field, value),
    remarks: ({ id }, field) => ({ warning: faultInGame(id, field) }),
    notes: () => unfitRelics(workspace).map((text) => ({ group: 'unreadable', text })),
    pull(choices) {
      const [from, to] = [textOf(workspace, relicsFile), copied(game, workspace, choices, fieldsIn(workspace))];
      return { changes: from === to ? [] : [{ path: relicsFile, from, to }], edits: [] };
    },
    push(choices) {
      const content = copied(workspace, game, choices, fieldsIn(workspace));
      return { files: content === textOf(game, relicsFile) ? [] : [{ path: name, content }], skipped: [] };
    },
  };
}
