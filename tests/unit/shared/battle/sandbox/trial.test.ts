import { expect, test } from 'vitest';
import { gameDataOf } from '#shared/battle/data';
import { cardOptions } from '#shared/battle/queries';
import { replay, withSteps, type Replay } from '#shared/battle/replay';
import { addHero, filledDeck } from '#shared/battle/sandbox/class-kit';
import { addFirstEncounter, addStandIns } from '#shared/battle/sandbox/stand-ins';
import { trialOf, type Triable } from '#shared/battle/sandbox/trial';
import { plainEffects, type AnyEffect } from '#shared/rules/effects';
import { createRecord } from '#shared/workspace/commands/create';
import { entriesOf, openWorkspace } from '#shared/workspace/workspace';
import { entry, having, run, sample } from '../../support';

function open(record: Triable, workspace = sample): Replay {
  const { setup, steps } = trialOf(workspace, record) ?? expect.unreachable(record.id);
  const opened = replay(gameDataOf(workspace), { ...setup, dice: 'max' }, steps);
  expect([opened.stopped, opened.battle.plan.faults], record.id).toEqual([undefined, []]);
  return opened;
}

/** At the unit that was put there for it, or else at the last legal target. */
function eventsOfPlaying(opened: Replay, play: string) {
  const { refusal, targets } = cardOptions(opened.battle, play);
  expect([refusal, opened.battle.active?.blueprint.isHero], play).toEqual([undefined, true]);
  const foe = opened.battle.units[1];
  const target = targets.find((aim) => aim === foe?.id || String(aim) === `${foe?.x},${foe?.y}`) ?? targets.at(-1);
  return (
    withSteps(opened, [{ play, target }])
      .taken.at(-1)
      ?.frames.map(({ event }) => event) ?? []
  );
}

const shownBy: Partial<Record<AnyEffect['type'], string>> = {
  DAMAGE: 'damage',
  AREA_DAMAGE: 'damage',
  SHIELD_STRIKE: 'damage',
  HEAL: 'healed',
  DRAW: 'drew',
  PUSH: 'moved',
  PULL: 'moved',
  MOVE: 'moved',
  SUMMON: 'summoned',
};

test('every card of the sample can be played at once, and each of its effects and conditions shows', () => {
  for (const card of entriesOf(sample, 'cards')) {
    const events = eventsOfPlaying(open(card), card.id);
    const terms = events.flatMap((event) => ('terms' in event ? (event.terms ?? []) : []));
    const effects: readonly AnyEffect[] = plainEffects(card.value.effects)!;
    const has = (wanted: object, among: object[] = events) =>
      expect(among, card.id).toContainEqual(expect.objectContaining(wanted));
    for (const { type, status, combos = [], scale, lowHp } of effects) {
      has(shownBy[type] ? { type: shownBy[type] } : { type: 'statusGained', status: status ?? 'SHIELD' });
      for (const { tag } of combos) has({ type: 'tagCombo', tag });
      if (scale) has({ kind: scale.multiply ? 'elementTimes' : 'element' }, terms);
      if (lowHp) has({ kind: 'lowHp' }, terms);
      if (type === 'SHIELD_STRIKE')
        expect(terms.find(({ kind }) => kind === 'shieldStrike')).not.toMatchObject({ add: 0 });
      if (type === 'HEAL') expect(events.find((event) => event.type === 'healed')).not.toMatchObject({ amount: 0 });
    }
  }
});

test('an ultimate comes from a full gauge, and a card of an archetype with its ready deck', () => {
  const [mage] = trialOf(sample, entry(sample, 'cards', 'mage_arcane_cataclysm'))?.setup.units ?? [];
  expect(mage).toMatchObject({ unit: 'mage', gauge: 100 });
  const [warrior] = trialOf(sample, entry(sample, 'cards', 'warrior_rage'))?.setup.units ?? [];
  expect(warrior?.deck).toEqual(entry(sample, 'decks', 'berserker').value.deck);
});

test('a costly card of long range that spends stacks is playable too', () => {
  const effects = [{ type: 'DAMAGE', amount: 1 }, { type: 'PULL' }];
  const odd = { cost: 9, range: [14, 20], element: 'ice', elementCost: 7, requires: 'HASTE', effects };
  const workspace = having({ 'cards/shared/odd.json': odd });
  const events = eventsOfPlaying(open(entry(workspace, 'cards', 'odd'), workspace), 'odd');
  expect(events.map(({ type }) => type)).toEqual(expect.arrayContaining(['damage', 'moved']));
});

test('every relic fires in the opening or with the attack that is put in hand', () => {
  for (const relic of entriesOf(sample, 'relics')) {
    const opened = open(relic);
    const step = opened.taken.at(-1)?.step;
    const events =
      step && 'addCard' in step
        ? eventsOfPlaying(opened, step.addCard)
        : opened.opening.frames.map(({ event }) => event);
    expect(events).toContainEqual(expect.objectContaining({ type: 'fired', origin: { kind: 'relics', id: relic.id } }));
  }
});

test('every summon is one card away, and one that no card summons is there already', () => {
  for (const summon of entriesOf(sample, 'summons')) {
    const opened = open(summon);
    const step = opened.taken.at(-1)?.step;
    const card = step && 'addCard' in step ? step.addCard : '';
    const after = withSteps(opened, [{ play: card, target: cardOptions(opened.battle, card).targets[0] }]);
    expect(after.battle.units.at(-1)?.blueprint.record.id).toBe(summon.id);
  }
  const workspace = having({ 'summons/wisp.json': { hp: 5 } });
  expect(open(entry(workspace, 'summons', 'wisp'), workspace).battle.unit('wisp')?.side).toBe('hero');
});

test('every unit, ready deck and encounter opens a battle that it is in', () => {
  for (const unit of entriesOf(sample, 'units')) expect(open(unit).battle.unit(unit.id)?.side).toBe(unit.value.side);
  for (const deck of entriesOf(sample, 'decks')) {
    const hero = open(deck).battle.unit(deck.value.hero ?? '');
    expect(hero?.blueprint.deck.map(({ card }) => card.id)).toEqual(deck.value.deck);
  }
  for (const encounter of entriesOf(sample, 'encounters')) expect(open(encounter).battle.result).toBe('ongoing');
});

test('there is no trial without units', () => {
  const workspace = having({ 'cards/shared/lone.json': {} }, openWorkspace([]));
  expect(trialOf(workspace, entry(workspace, 'cards', 'lone'))).toBeUndefined();
});

test('stand-ins give a workspace with no units a hero for each class and a target', () => {
  const bare = having(Object.fromEntries(entriesOf(sample, 'units').map(({ file }) => [file, null])));
  const workspace = run(addStandIns, bare);
  const opened = open(entry(workspace, 'cards', 'mage_meteor'), workspace);
  expect(opened.battle.units.map(({ id }) => id)).toEqual(['mage', 'training_dummy', 'training_dummy_2']);
  expect(addStandIns(workspace)).toEqual([]);
});

test('a new class is played by a hero of its own, whose deck has its cards but no cut one or ultimate', () => {
  const cards = { a: { rarity: 'rare' }, b: {}, c: { state: 'cut' }, d: { rarity: 'ultimate' } };
  const files = Object.entries(cards).map(
    ([id, card]) => [`cards/druid/${id}.json`, { pool: 'druid', ...card }] as const,
  );
  const before = run(createRecord('classes', 'druid', { name: 'Druid' }), having(Object.fromEntries(files)));
  const druid = entry(before, 'classes', 'druid');
  expect(trialOf(before, druid)).toBeUndefined();
  const after = run(addHero(druid.value), before);
  expect(entry(after, 'units', 'druid').value).toMatchObject({ side: 'hero', class: 'druid', deck: ['b', 'a'] });
  expect(open(druid, after).battle.units.map(({ id }) => id)).toEqual(['druid', 'goblin']);
  const nine = Array.from({ length: 9 }, () => 'strike');
  expect(
    filledDeck(
      after,
      nine,
      gameDataOf(after).cards.filter(({ pool }) => pool === 'druid'),
    ),
  ).toEqual([...nine, 'b']);
});

test("a starter deck follows the order of the team's own rarities, and has no upgrade", () => {
  const columns = [
    { key: 'rarity', choices: [{ value: 'basic' }, { value: 'common' }, { value: 'mythic' }] },
    { key: 'basedOn', type: 'reference', to: 'cards', base: true },
  ];
  const files = {
    'cardwright.json': { format: 2, name: 'Game', tables: [{ id: 'cards', columns }] },
    'cards/shared/a.json': { rarity: 'mythic' },
    'cards/shared/b.json': {},
    'cards/shared/b+.json': { basedOn: 'b' },
    'cards/shared/c.json': { rarity: 'basic' },
  };
  const workspace = run(addStandIns, having(files, openWorkspace([])));
  expect(entry(workspace, 'units', 'hero').value.deck).toEqual(['c', 'b', 'a']);
});

test('a first encounter brings whoever it needs', () => {
  const workspace = run(addFirstEncounter, having({ 'cards/shared/lone.json': {} }, openWorkspace([])));
  expect(open(entry(workspace, 'encounters', 'first_battle'), workspace).battle.units.map(({ id }) => id)).toEqual([
    'hero',
    'training_dummy',
  ]);
});
