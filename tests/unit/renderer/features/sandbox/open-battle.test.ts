import { expect, test } from 'vitest';
import { newIdsIn, renamesBetween } from '#shared/battle/sandbox/renames';
import type { Kind } from '#shared/schema/kind';
import { assign } from '#shared/workspace/commands/assign';
import { renameRecord } from '#shared/workspace/commands/rename';
import type { Workspace } from '#shared/workspace/workspace';
import { editReport } from '../../../../../renderer/features/sandbox/battle/edit-report';
import {
  followed,
  isAssisted,
  performed,
  renamedOpen,
  battleTitleOf,
  viewAtEnd,
  type OpenBattle,
} from '../../../../../renderer/features/sandbox/battle/open-battle';
import type { Move } from '../../../../../renderer/features/sandbox/battle/script';
import {
  keptBattleSchema,
  type BattleSource,
  type KeptBattle,
} from '../../../../../renderer/features/sandbox/kept-battle';
import { stagingOf } from '../../../../../renderer/features/sandbox/staging';
import { having, run } from '../../../shared/support';

const start = having({
  'decks/blows.json': { id: 'blows', hero: 'warrior', deck: ['strike', 'strike'] },
  'encounters/duel.json': {
    id: 'duel',
    name: 'Duel',
    mode: 'lane',
    party: [{ unit: 'warrior', readyDeck: 'blows' }],
    enemies: [{ unit: 'goblin' }],
  },
});
const worldOf = (workspace: Workspace) => ({ workspace, drafts: [], run: () => undefined });
const setting = (kind: Kind, key: string, assignment: string) =>
  run((now) => assign(now, kind, key, [assignment]), start);

function opened(source: BattleSource, moves: Move[], more: Partial<KeptBattle> = {}): OpenBattle {
  const { title, setup, script = [] } = stagingOf(source, worldOf(start))!;
  return performed({ id: 1, source, options: {}, title, setup, script: [...script, ...moves], ...more }, start);
}
const duel = opened({ is: 'setup', key: 'duel' }, [{ play: 'strike', target: 'goblin' }, { endTurn: true }]);
const after = (workspace: Workspace, open = duel) => followed(open.kept, open, worldOf(workspace));
const linesOf = (open: OpenBattle) => editReport(open)?.lines.map(({ en }) => en);

test('an edit of the encounter or of its ready deck reaches the battle, and the banner names it', () => {
  const joined = after(setting('encounters', 'duel', 'enemies=Slime, Goblin'));
  expect(viewAtEnd(joined.now).units.map(({ id }) => id)).toEqual(['warrior', 'slime', 'goblin']);
  expect([joined.now.taken.length, linesOf(joined)?.[0]]).toEqual([2, 'Slime joins']);
  expect(linesOf(after(setting('decks', 'blows', 'deck=strike, strike, defend')))).toContain(
    'Warrior has another deck',
  );
  expect(linesOf(after(setting('cards', 'mage_fireball', 'cost=0')))).toEqual([]);
});

test('a battle whose encounter is deleted goes on with its set-up, and says so', () => {
  const adrift = after(having({ 'encounters/duel.json': null }, start));
  expect([adrift.isAdrift, viewAtEnd(adrift.now)]).toEqual([true, viewAtEnd(duel.now)]);
});

test.each([
  ['cards', 'strike'],
  ['units', 'goblin'],
  ['units', 'warrior'],
  ['decks', 'blows'],
  ['encounters', 'duel'],
] as const)('a new id for %s/%s leaves the battle as it was', (kind, key) => {
  const workspace = run(renameRecord({ kind, key }, 'other'), start);
  const renames = renamesBetween(start, workspace);
  expect(renames).toEqual([{ kind, from: key, to: 'other' }]);
  const open = after(workspace, renamedOpen(duel, newIdsIn(workspace, renames), renames));
  const hpOf = ({ now }: OpenBattle) => now.battle.units.map(({ hp }) => hp);
  expect([open.now.taken.length, open.isAdrift, hpOf(open), linesOf(open) ?? []]).toEqual([2, false, hpOf(duel), []]);
});

test('what is kept of a battle plays back to the same place', () => {
  const kept = keptBattleSchema.parse(JSON.parse(JSON.stringify({ ...duel.kept, position: 1 })));
  const { now, whole } = followed(kept, undefined, worldOf(start));
  expect([now.taken.length, viewAtEnd(whole.played)]).toEqual([1, viewAtEnd(duel.now)]);
});

test('a battle of the lab keeps its label only while it comes out that way, and an overturned end is marked', () => {
  const choice = { encounter: 'duel', preset: 'designed' } as const;
  const won = opened({ is: 'study', choice, policy: 'greedy' }, [], { billing: { label: { en: 'Won', ko: '승리' } } });
  expect([battleTitleOf(won).en, won.kept.result, isAssisted(won)]).toEqual(['Duel · Won', 'victory', false]);
  const lost = after(setting('units', 'goblin', 'hp=900'), won);
  expect([battleTitleOf(lost).en, lost.kept.result, isAssisted(lost)]).toEqual(['Duel', 'defeat', true]);
});
