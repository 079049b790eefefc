import { describe, expect, test } from 'vitest';
import { templates } from '#shared/base/templates';
import { verbatim } from '#shared/base/text';
import { gameDataOf } from '#shared/battle/data';
import { addFirstEncounter } from '#shared/battle/sandbox/stand-ins';
import { trialOf } from '#shared/battle/sandbox/trial';
import { checkWorkspace } from '#shared/checks/check';
import { switchPartsAndLock } from '#shared/lock/actions/switch-parts';
import { objectionTo } from '#shared/lock/guard';
import { showsApprovals } from '#shared/lock/in-force';
import { gameParts } from '#shared/rules/game-parts';
import { completeRules } from '#shared/rules/grammar/complete';
import { shownTables } from '#shared/schema/schema';
import { choicesIn } from '#shared/schema/table';
import { invertChanges } from '#shared/storage/files';
import { mergeFiles } from '#shared/transfer/git/merge-files';
import { addColumns } from '#shared/workspace/commands/add-to-schema';
import { assign } from '#shared/workspace/commands/assign';
import { createRecord } from '#shared/workspace/commands/create';
import { renameRecord } from '#shared/workspace/commands/rename';
import { setFields } from '#shared/workspace/commands/set-fields';
import { switchParts, usersOfParts } from '#shared/workspace/commands/switch-parts';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { withEveryPart } from '#shared/workspace/with-every-part';
import { entriesOf, openWorkspace, tableOf, textOf, withChanges, type Workspace } from '#shared/workspace/workspace';
import { card, entry, filesIn, refusal, replacing, run, sample, textsOf } from '../support';

const opened = (template: string): Workspace => openWorkspace(filesIn(`data/${template}`));
const [blank, deckbuilder, action] = [opened('blank'), opened('deckbuilder'), opened('action')];
const problemsOf = (workspace: Workspace): string[] => checkWorkspace(workspace).map(({ message }) => message.en);
const tablesOf = ({ schema }: Workspace): string[] => shownTables(schema).map(({ id }) => id);
const withCard = run(createRecord('cards', 'zap', { name: 'Zap' }), blank);

describe('templates', () => {
  test.for(templates.filter((name) => name !== 'gridspire'))('%s has no problems', (name) => {
    expect(problemsOf(opened(name))).toEqual([]);
  });

  test('each shows its own tables alone', () => {
    expect(tablesOf(blank)).toEqual(['cards', 'statuses']);
    expect(tablesOf(action)).toEqual(['skills']);
    expect(tablesOf(deckbuilder)).toEqual([
      'cards',
      'relics',
      'battlePotions',
      'units',
      'encounters',
      'decks',
      'runs',
      'pools',
      'classes',
      'archetypes',
      'statuses',
      'cardTypes',
      'cardKeywords',
      'wordings',
      'classCombos',
      'battleMechanics',
      'constants',
      'battleSettings',
    ]);
  });

  test('a new card of the blank one stores nothing hidden, and is no problem', () => {
    expect(entry(withCard, 'cards', 'zap').raw).toEqual({
      id: 'zap',
      name: 'Zap',
      rarity: 'common',
      cost: 1,
      effects: [],
    });
    expect(problemsOf(run(createRecord('cards', 'zip', { name: 'Zip' }), withCard))).toEqual([]);
    expect(choicesIn(tableOf(blank, 'cards'), 'rarity').map(({ value }) => value)).toEqual([
      'common',
      'uncommon',
      'rare',
    ]);
  });

  test('notation offers only what the game uses', () => {
    const offers = (typed: string) =>
      completeRules('action', typed, typed.length, vocabularyOf(blank), 'en', blank.schema.uses).map(
        ({ label }) => label,
      );
    expect(offers('')).toEqual(expect.arrayContaining(['DAMAGE', 'SHIELD', 'APPLY', 'DRAW']));
    expect(offers('').filter((word) => /AREA|PUSH|SUMMON|SACRIFICE/.test(word))).toEqual([]);
    expect(offers('DAMAGE 7')).toEqual([]);
    expect(offers('DAMAGE 7 (')).toEqual([]);
    expect(offers('BUFF (')).toEqual(['BLOCK']);
  });

  test('without the grid, every card is tried in a lane, and without a gauge', () => {
    const modes = entriesOf(deckbuilder, 'cards').map((each) => trialOf(deckbuilder, each)?.setup.mode);
    expect(new Set(modes)).toEqual(new Set(['lane']));
    expect(gameDataOf(deckbuilder).battleMechanics).toEqual([]);
  });
});

describe('switching a part', () => {
  test.for(gameParts.filter((part) => part !== 'approvals'))(
    '%s off changes only the manifest, and breaks no record',
    (part) => {
      const off = run(switchPartsAndLock({ [part]: false }));
      expect({ ...textsOf(off), 'cardwright.json': '' }).toEqual({ ...textsOf(sample), 'cardwright.json': '' });
      expect(off.schema.uses.has(part)).toBe(false);
      expect(
        checkWorkspace(off).filter(({ severity, rule }) => severity === 'error' && rule !== 'broken-scenario'),
      ).toEqual([]);
    },
  );

  test('everything can be switched on in the blank one', () => {
    const all = run(switchPartsAndLock(Object.fromEntries(gameParts.map((part) => [part, true]))), withCard);
    expect(tablesOf(all)).toEqual(tablesOf(sample));
    expect(checkWorkspace(all).map(({ rule }) => rule)).toEqual(['unfinished-card']);
  });

  test('it counts the records that use one', () => {
    const users = usersOfParts(deckbuilder);
    expect([...users.keys()].sort()).toEqual(['battles', 'cards', 'classes', 'korean', 'relics', 'runs']);
    expect(
      users
        .get('battles')
        ?.slice(2, 6)
        .map(({ table, count }) => `${count} ${table.id}`),
    ).toEqual(['4 battlePotions', '7 units', '6 encounters', '2 decks']);
  });

  test('hidden values stay through edits, follow renames, and are what a game is sent', () => {
    const key = 'mage_inferno';
    const { range, element = '' } = entry(sample, 'cards', key).value;
    const off = run(switchParts({ grid: false, elements: false }));
    expect(entry(off, 'cards', key).value).toMatchObject({ range: [1, 1] });
    expect(entry(off, 'cards', key).value.element).toBeUndefined();
    const edited = run(
      renameRecord({ kind: 'elements', key: element }, 'flame'),
      run(setFields([card(key)], { cost: 9 }), off),
    );
    for (const whole of [withEveryPart(edited), run(switchParts({ grid: true, elements: true }), edited)])
      expect(entry(whole, 'cards', key).value).toMatchObject({ cost: 9, range, element: 'flame' });
  });

  test.for(['range=2~3', 'effects=DAMAGE 3 + consumes'])('%s is refused and not dropped', (assignment) => {
    expect(refusal(() => assign(withCard, 'cards', 'zap', [assignment]))).toContain('which this game does not use');
  });

  test('a column of her own takes a hidden key, and means nothing in battle', () => {
    const column = { key: 'element', name: verbatim('Element'), type: 'text' } as const;
    const after = run(setFields([card('zap')], { element: 'wood' }), run(addColumns('cards', [column]), withCard));
    expect(entry(after, 'cards', 'zap').fields.element).toBe('wood');
    expect(entry(after, 'cards', 'zap').value.element).toBeUndefined();
    expect(problemsOf(after)).toEqual([]);
  });

  test('an encounter that was made without the grid stays in its lane when the grid comes', () => {
    const made = run(addFirstEncounter, run(switchParts({ battles: true }), withCard));
    expect(textOf(made, 'encounters/first_battle.json')).not.toMatch(/mode|nameKo/);
    expect(entry(run(switchParts({ grid: true }), made), 'encounters', 'first_battle').value.mode).toBe('lane');
  });

  test('two people’s first switches merge', () => {
    const [mine, theirs] = [{ grid: false }, { dice: false }].map(
      (switches) => new Map(switchParts(switches)(sample).map(({ path, to }) => [path, to])),
    );
    const base = new Map([['cardwright.json', textOf(sample, 'cardwright.json')]]);
    const { merged } = mergeFiles(
      base,
      { mine: mine!, theirs: theirs! },
      { picksFor: () => undefined, answerTo: () => undefined },
    );
    expect(JSON.parse(merged.get('cardwright.json') ?? '')).toEqual({
      format: 2,
      name: 'GridSpire',
      uses: { grid: false, dice: false },
    });
  });

  test('a misspelt part is a problem', () => {
    expect(problemsOf(replacing('cardwright.json', '"dice"', '"dyce"', blank)).join()).toContain('dyce');
  });
});

describe('approvals', () => {
  const bolt = { kind: 'skills', key: 'spark_bolt' } as const;
  const objection = (workspace: Workspace) =>
    objectionTo(workspace, setFields([bolt], { BaseDamage: 99 })(workspace))?.en;

  test('a log holds, whatever the manifest says', () => {
    expect(refusal(() => switchPartsAndLock({ approvals: false })(action))).toContain('locked already');
    const byHand = replacing('cardwright.json', '"approvals": true', '"approvals": false', action);
    expect(objection(byHand)).toContain('locked');
    expect(showsApprovals(byHand)).toBe(true);
    expect(
      objectionTo(byHand, [{ path: 'sot/baseline.json', from: textOf(byHand, 'sot/baseline.json'), to: null }])?.en,
    ).toBeDefined();
  });

  test('without them skills are edited freely, and switching them on locks those as they are, in one undo step', () => {
    const free = run(
      createRecord('skills', bolt.key, { name: 'Bolt', BaseDamage: 5 }),
      run(switchParts({ stage: true }), blank),
    );
    expect([objection(free), showsApprovals(free), problemsOf(free)]).toEqual([undefined, false, []]);

    const changes = switchPartsAndLock({ approvals: true })(free);
    const locked = withChanges(free, changes);
    expect([objectionTo(free, changes), problemsOf(locked)]).toEqual([undefined, []]);
    expect(objection(locked)).toContain('locked');
    expect(objectionTo(locked, invertChanges(changes))).toBeUndefined();
  });
});
