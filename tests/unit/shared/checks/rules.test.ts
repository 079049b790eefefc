import { describe, expect, test } from 'vitest';
import { checkWorkspace } from '#shared/checks/check';
import { openWorkspace } from '#shared/workspace/workspace';
import { filesIn, sample, typing } from '../support';
import { ids, said } from './support';

const template = openWorkspace(filesIn('data/deckbuilder'));
const reference = openWorkspace(filesIn('tests/fixtures/reference'));
const withStatus = typing(template, 'statuses', 'MARK', 'helpful=false');

test('the reference game has only its two starter cards to report', () => {
  expect(checkWorkspace(reference).map(({ rule, id }) => `${rule} ${id}`)).toEqual([
    'worse-card defend',
    'worse-card strike',
  ]);
});

test.for([
  [
    'units',
    'mud_heap',
    'abilities=when self is hit: NEXT MOVE spilt',
    'no move is named "spilt". Did you mean "split"?',
  ],
  ['units', 'marsh_rat', 'moves=DAMAGE 1 → go to rage', 'no move is named "rage".'],
  ['cards', 'cut', 'effects=DAMAGE kept practise', 'so it is always 0. Did you mean "practice"?'],
  ['cards', 'cut', 'effects=DISCARD every card of rarity epic in hand', 'there is no rarity "epic".'],
] as const)('an unknown name: %s %s %s', ([kind, id, typed, message]) => {
  expect(said(typing(template, kind, id, typed), 'unknown-name')).toEqual([expect.stringContaining(message)]);
});

describe('a status', () => {
  const applied = typing(withStatus, 'cards', 'cut', 'effects=APPLY 1 MARK');

  test('that nothing applies is reported, even if it applies itself', () => {
    const selfMade = typing(withStatus, 'statuses', 'MARK', 'abilities=when turn ends: GAIN 1 MARK');
    expect(said(selfMade, 'unused-status')).toEqual(['MARK: nothing applies this status.']);
    expect(ids(typing(applied, 'cards', 'fester', 'state=cut'), 'unused-status')).toEqual(['MARK']);
  });

  test('that does nothing is reported until a rule reads it', () => {
    expect(said(applied, 'unused-status')).toEqual([expect.stringContaining('no rule reads it')]);
    expect(ids(typing(applied, 'cards', 'ambush', 'playableIf=self has MARK'), 'unused-status')).toEqual([]);
  });
});

describe('a trigger', () => {
  test.for([
    ['relics', 'tinKettle', 'abilities=when self signals scry: DRAW 1', 'nothing sends the signal "scry"'],
    ['relics', 'tinKettle', 'abilities=when an enemy receives MARK: DRAW 1', 'nothing applies MARK'],
    ['relics', 'tinKettle', 'abilities=when self draws this card: DRAW 1', 'is not on a card'],
    ['statuses', 'THRIFT', 'abilities=when battle starts: DRAW 1', 'only after the battle has started'],
    ['cards', 'cut', 'effects=THIS BATTLE: when battle starts: DRAW 1', 'only after the battle has started'],
    ['units', 'marsh_rat', 'abilities=when self plays card: SHIELD 1', 'this enemy has no cards'],
  ] as const)('that cannot fire: %s %s %s', ([kind, id, typed, cause]) => {
    expect(said(typing(withStatus, kind, id, typed), 'dead-trigger')).toEqual([expect.stringContaining(cause)]);
  });

  test('is judged by the whole game, and again after each edit', () => {
    const waiting = typing(reference, 'relics', 'bin', 'abilities=when self uses potion: DRAW 1');
    expect(ids(waiting, 'dead-trigger')).toEqual(['bin']);
    expect(ids(typing(waiting, 'battlePotions', 'tea', 'effects=HEAL 1'), 'dead-trigger')).toEqual([]);
  });

  test('on the start of the battle fires for a status that a relic gives then', () => {
    expect(ids(typing(template, 'statuses', 'WARD', 'abilities=when battle starts: DRAW 1'), 'dead-trigger')).toEqual(
      [],
    );
  });
});

describe('the older checks, on rules of any kind', () => {
  const about = (id: string, ...typed: string[]) =>
    checkWorkspace(typing(template, 'cards', id, ...typed)).flatMap((found) => (found.id === id ? found.rule : []));
  const dart = ['cardType=attack', 'effects=DAMAGE 3 + APPLY 3 POISON'];

  test('compare cards that apply statuses, within one card type', () => {
    expect(about('dart', ...dart)).toEqual(['worse-card']);
    expect(about('dart', ...dart, 'cardType=skill')).toEqual([]);
    expect(about('nettle_dart', 'text=Deal 3 damage. Apply 9 Poison.')).toEqual(['stale-text']);
    expect(about('lantern_swing', 'text=Deal 4 damage. For 2 turns it takes 50% more.')).toEqual([]);
  });

  test('leave alone a card that is aimed at an ally on purpose', () => {
    expect(ids(typing(sample, 'cards', 'mage_healing_light', 'effects=HEAL 4 to target'), 'needs-ally')).toEqual([]);
  });

  test('see that a power is played only once', () => {
    expect(about('study', 'cost=0', 'effects=DRAW 1', 'cardType=skill')).toContain('free-loop');
    expect(about('study', 'cost=0', 'effects=DRAW 1', 'cardType=power')).toEqual([]);
  });

  test("know the game's own shield, and what relics give", () => {
    expect(about('slam', 'effects=SHIELD_STRIKE ×1')).toEqual([]);
    expect(about('cut', 'requires=WARD')).toEqual([]);
  });
});
