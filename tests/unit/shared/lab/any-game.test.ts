// The lab on a game that is not the sample.
import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { changeInPlay } from '#shared/lab/change-in-play';
import { battleFieldsOf, impactArms, impactSubjectOf, trialsFor } from '#shared/lab/impact';
import { dataUsedBy } from '#shared/lab/narrow';
import { comparisonOf, studyFiguresOf, triggersOf } from '#shared/lab/summary';
import { knobsOf, turned, type SweptKind } from '#shared/lab/sweep';
import { whyUnread } from '#shared/lab/unread';
import { cautionTexts } from '#shared/lab/wording';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { assign } from '#shared/workspace/commands/assign';
import { nameOfId, type Workspace } from '#shared/workspace/workspace';
import { game } from '../battle/game';
import { headOf, run } from '../support';
import { armOf, play } from './support';

const deck = ['strike', 'strike+', 'bash', 'defend', 'carnage', 'tithe', 'strike'];
const party = [{ unit: 'fighter', deck, relics: ['bronze_scales', 'akabeko'], potions: ['fire'] }];
const workspace = game({
  cards: {
    tithe: { target: 'enemy', effects: 'DAMAGE constant battle.hazardDamage + IF target is of rank boss: DAMAGE 30' },
  },
  battlePotions: { fire: { target: 'enemy', effects: 'DAMAGE 10' } },
  battleMechanics: { wind: { holders: 'heroes', abilities: 'when turn starts: SHIELD 1' } },
  relics: {
    echo: { abilities: 'when self gains shield: SHIELD 1' },
    locket: { abilities: 'when battle starts: IF my HP > 1: NEEDS_CODE "opens"' },
  },
  encounters: { duel: { mode: 'lane', party, enemies: [{ unit: 'gremlin_nob' }] } },
});
const arm = armOf('duel', workspace);

const edited = (kind: SweptKind, id: string, written: string): Workspace =>
  run((now) => assign(now, kind, id, [written]), workspace);

test('every study says which loop was stopped, and which relic needs code', () => {
  const units = arm.setup.units.map((unit, at) => (at === 0 ? { ...unit, relics: ['echo', 'locket'] } : unit));
  const [{ cautions } = expect.unreachable()] = play([{ ...arm, setup: { ...arm.setup, units } }], 1);
  expect(cautionTexts(cautions, (kind, id) => nameOfId(workspace, kind, id)).map(({ en }) => en)).toEqual([
    expect.stringMatching(/^A loop of triggers was stopped.*: echo\.$/),
    expect.stringMatching(/^Needs code.*: locket\.$/),
  ]);
});

test("the tallies name the game's relics, statuses, mechanics and potions, modifiers too", () => {
  const fired = triggersOf(play([{ ...arm, detailed: true }], 10)[0]!).filter(({ times }) => times.value > 0);
  expect(fired.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['bronze_scales', 'akabeko', 'THORNS', 'VULNERABLE', 'wind', 'fire']),
  );
});

test.each([
  ['cards', 'strike', 'Amount', 'amount=20', 20],
  ['statuses', 'VULNERABLE', 'Attack damage taken › Number', 'abilities=multiply damage taken by 4', 4],
  ['battlePotions', 'fire', 'Damage › Amount', 'effects=DAMAGE 45', 45],
  ['battleMechanics', 'wind', 'A turn starts › Shield › Amount', 'abilities=when turn starts: SHIELD 9', 9],
  ['battleSettings', 'battle', 'Hand limit', 'handLimit=1', 1],
  ['constants', 'battle.hazardDamage', 'Value', 'value=40', 40],
] as const)('a sweep of %s %s plays as that edit would, and the estimate sees it', (kind, id, name, written, value) => {
  const small = { ...arm, data: dataUsedBy(arm.data, arm.setup) };
  const [knob] = knobsOf(workspace, small.data, kind, id);
  expect([knob?.name.en, whyUnread(small, kind, id, String(knob?.path[0]))]).toEqual([name, undefined]);
  const now = edited(kind, id, written);
  const [usual, swept, real] = play([arm, turned(workspace, small, knob!, value)!, armOf('duel', now)], 10).map(
    studyFiguresOf,
  );
  expect(swept).toEqual(real);
  expect(swept).not.toEqual(usual);
  expect(impactOf(now, id)).toMatchObject({ before: usual, after: real });
});

function impactOf(now: Workspace, id: string) {
  const { records } = changesAgainst(headOf(workspace), now);
  const change = changeInPlay(
    now,
    records.find(({ after }) => after?.id === id)!,
    records,
  );
  const subject = impactSubjectOf(now, change)!;
  const [trial] = trialsFor(now, subject, 'designed', battleFieldsOf(now, change));
  const [before, after] = play(impactArms(gameDataOf(now), trial!, subject, change), 10);
  return { trial, ...comparisonOf(before!, after!, true) };
}

test.each([
  ['cardKeywords', 'ethereal', 'abilities=prevent self from playing this card'],
  ['units', 'gremlin_nob', 'rank=boss'],
] as const)('the estimate sees an edit to %s %s', (kind, id, written) => {
  expect(impactOf(edited(kind, id, written), id).identical).toBe(false);
});

test('a status that no battle has is tried with a card that gives it', () => {
  const now = edited('statuses', 'METALLICIZE', 'abilities=when turn ends: SHIELD 30');
  expect(impactOf(now, 'METALLICIZE')).toMatchObject({
    identical: false,
    trial: { added: { kind: 'cards', id: expect.stringMatching(/^metallicize/) } },
  });
});
