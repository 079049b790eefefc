import { expect, test } from 'vitest';
import type { Kind } from '#shared/schema/kind';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { assign } from '#shared/workspace/commands/assign';
import { duplicateRecords } from '#shared/workspace/commands/create';
import { deleteRecords } from '#shared/workspace/commands/delete';
import { textOf, type Workspace } from '#shared/workspace/workspace';
import { planCommit } from '../../../../../renderer/features/changes/commit-plan';
import { heldBack, needsOf } from '../../../../../renderer/features/changes/needs';
import { changeItems } from '../../../../../renderer/session/change-items';
import { having, headOf, replacing, run, sample, textsOf } from '../../../shared/support';

type Edit = (workspace: Workspace) => Workspace;
const set =
  (kind: Kind, id: string, word: string): Edit =>
  (workspace) =>
    run((current) => assign(current, kind, id, [word]), workspace);
const after = (...edits: Edit[]) => edits.reduce((workspace, edit) => edit(workspace), sample);

/** What the commit holds when the record or file `out` is unticked. */
function commit(working: Workspace, out: string, images: Record<string, 'added' | 'changed'> = {}) {
  const head = headOf(sample);
  const artChanges = Object.entries(images).map(([path, change]) => ({ path, change }));
  const items = changeItems(
    changesAgainst(head, working),
    { artChanges },
    { head: { commit: '', files: head }, workspace: working },
  );
  const unticked = items.filter(({ record, key }) => ((record?.after ?? record?.before)?.id ?? key) === out);
  expect(unticked).toHaveLength(1);
  const excluded = heldBack(needsOf(items, head, working), unticked);
  const included = items.filter((item) => !excluded.has(item));
  const { paths, parts } = planCommit(included, [...excluded.keys()], new Set(), head, working);
  const texts = [...paths.map((path) => ({ path, to: textOf(working, path) })), ...parts];
  return { paths, texts: textsOf(having(Object.fromEntries(texts.map(({ path, to }) => [path, to])))) };
}

const vampire = set('relics', 'vampire', 'value=2');

test.for<[string, Edit, Edit, string]>([
  ['a value', set('relics', 'goldIdol', 'value=20'), vampire, 'vampire'],
  ['a rename', set('relics', 'energyCore', 'id=core'), vampire, 'vampire'],
  ['a new starting relic', set('relics', 'goldIdol', 'starting=yes'), vampire, 'vampire'],
  ['a new relic', (now) => run(duplicateRecords([{ kind: 'relics', key: 'goldIdol' }], 'en'), now), vampire, 'vampire'],
  ['a deletion', (now) => run(deleteRecords('relics', ['goldIdol'], true), now), vampire, 'vampire'],
  ['a value, and not a rename', vampire, set('relics', 'energyCore', 'id=core'), 'core'],
  [
    'a value with its comment',
    (now) => replacing('relics.json', '"value": 6 },', '"value": 7 }, // 상향', now),
    vampire,
    'vampire',
  ],
  ['a status, and not a tag', set('statuses', 'WEAKNESS', 'value=0.5'), set('tags', 'setup', 'name=Prep'), 'setup'],
  ['a tag, and not a status', set('tags', 'setup', 'name=Prep'), set('statuses', 'SLOW', 'value=2'), 'SLOW'],
])('a shared file is committed as if only the ticked edit had been made: %s', ([, ticked, unticked, out]) => {
  expect(commit(after(unticked, ticked), out).texts).toEqual(textsOf(after(ticked)));
});

test('half of a rename is never committed', () => {
  const working = after(set('cards', 'warrior_cleave', 'id=sweep'), vampire);
  for (const out of ['sweep', 'warrior']) expect(commit(working, out).paths).toEqual(['relics.json']);
});

test('a card goes in with its new picture, and stays out with it', () => {
  const working = after(set('cards', 'strike', 'art=art/새.png'), vampire);
  const card = 'cards/shared/strike.json';
  expect(commit(working, 'vampire', { 'art/새.png': 'added' }).paths).toEqual([card, 'art/새.png']);
  expect(commit(working, 'strike', { 'art/새.png': 'added' }).paths).toEqual(['relics.json']);
  expect(commit(working, 'art/새.png', { 'art/새.png': 'changed' }).paths).toEqual(['relics.json']);
});
