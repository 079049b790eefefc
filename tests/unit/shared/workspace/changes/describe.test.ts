import { expect, test } from 'vitest';
import type { Language } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { suggestCommitMessage } from '#shared/transfer/git/commit-message';
import { changesAgainst } from '#shared/workspace/changes/against-head';
import { describeChange } from '#shared/workspace/changes/describe';
import { assign } from '#shared/workspace/commands/assign';
import { setFields } from '#shared/workspace/commands/set-fields';
import { entriesOf, textOf, type Workspace } from '#shared/workspace/workspace';
import { having, headOf, replacing, run, sample, strikeFile } from '../../support';

const set = (kind: Kind, id: string, word: string, workspace = sample) =>
  run((current) => assign(current, kind, id, [word]), workspace);
const lines = (working: Workspace, language: Language = 'en', committed = sample) =>
  changesAgainst(headOf(committed), working).records.map((change) => describeChange(working, change, language));

function message(working: Workspace, language: Language = 'en'): string {
  const { records, otherFiles } = changesAgainst(headOf(sample), working);
  return suggestCommitMessage(working, records, otherFiles, language);
}

test.for<[Kind, string, string, string, string]>([
  ['cards', 'fireball', 'cost=1', 'Fireball: cost 2 → 1', '화염구: 비용 2 → 1'],
  [
    'cards',
    'bash',
    'effects.0.amount=9',
    'Bash: effects DAMAGE 2d4 → DAMAGE 9',
    '후려치기: 효과 DAMAGE 2d4 → DAMAGE 9',
  ],
  ['cards', 'strike', 'tags=poison', 'Strike: tags (none) → Poison', '타격: 태그 (없음) → 독'],
  ['cards', 'strike', 'pool=mage', 'Strike: pool Shared → Mage', '타격: 카드 풀 공용 → 마법사'],
  ['cards', 'strike', 'id=hit', 'Strike: id strike → hit', '타격: ID strike → hit'],
  ['units', 'warrior', 'hp=70', 'Warrior: HP 60 → 70', '전사: HP 60 → 70'],
  [
    'summons',
    'ice_elemental',
    'deck.0=',
    'Ice Elemental: deck Frost Touch ×2 → Frost Touch ×1',
    '냉기 정령: 덱 서리 손길 ×2 → 서리 손길 ×1',
  ],
  ['relics', 'vampire', 'value=2', '흡혈 송곳니: value 1 → 2', '흡혈 송곳니: 값 1 → 2'],
])('%s %s %s', ([kind, id, word, en, ko]) => {
  const working = set(kind, id, word);
  expect([lines(working), lines(working, 'ko'), message(working)]).toEqual([[en], [ko], en]);
});

test('additions and deletions', () => {
  expect(lines(having({ [strikeFile]: null, 'units/bat.json': { name: 'Bat' } }))).toEqual([
    'Delete card Strike',
    'Add unit Bat',
  ]);
});

test('a file whose id and name both changed is still one record', () => {
  const working = replacing(strikeFile, '"Strike"', '"Hit"', replacing(strikeFile, '"strike"', '"hit"'));
  expect(lines(working)).toEqual(['Hit: id strike → hit, name Strike → Hit']);
});

test('an effect that is there twice is counted twice', () => {
  const committed = set('cards', 'strike', 'effects=DAMAGE 1 + DRAW 1 + DAMAGE 1');
  expect(lines(set('cards', 'strike', 'effects.2.amount=5', committed), 'en', committed)).toEqual([
    'Strike: effects DAMAGE 1 → DAMAGE 5',
  ]);
});

test('a list that only lost or gained a piece is not said to be empty', () => {
  const [one, two] = [set('cards', 'strike', 'effects=DAMAGE 6'), set('cards', 'strike', 'effects=DAMAGE 6 + DRAW 1')];
  expect(lines(one, 'en', two)).toEqual(['Strike: effects DAMAGE 6 + DRAW 1 → DAMAGE 6']);
  expect(lines(two, 'ko', one)).toEqual(['타격: 효과 DAMAGE 6 → DAMAGE 6 + DRAW 1']);
  expect(lines(set('cards', 'strike', 'effects='), 'en', one)).toEqual(['Strike: effects DAMAGE 6 → (none)']);
  expect(suggestCommitMessage(one, changesAgainst(headOf(two), one).records, [], 'en')).toBe(
    'Strike: effects DAMAGE 6 + DRAW 1 → DAMAGE 6',
  );
  expect(lines(set('decks', 'berserker', 'deck.2='))).toEqual(['Berserker: deck Savage Leap ×1 → Savage Leap ×0']);
});

test('long notes are shown where they differ', () => {
  const notes = (end: string) => set('cards', 'strike', `notes=${'word '.repeat(40)}${end}`);
  expect(lines(notes('new'), 'en', notes('old'))).toEqual(['Strike: notes …word word word old → …word word word new']);
});

test('line ends are no change, and comments and broken files are changes to no record', () => {
  const broken = having({ [strikeFile]: '<<<<<<< HEAD' });
  const fileOnly = { files: [strikeFile], records: [], otherFiles: [strikeFile] };
  expect(
    changesAgainst(headOf(sample), having({ [strikeFile]: textOf(sample, strikeFile)?.replaceAll('\n', '\r\n') ?? '' }))
      .files,
  ).toEqual([]);
  expect(changesAgainst(headOf(sample), replacing(strikeFile, '{', '{ // c'))).toMatchObject(fileOnly);
  expect(changesAgainst(headOf(sample), broken)).toMatchObject(fileOnly);
  expect(changesAgainst(headOf(broken), sample)).toMatchObject(fileOnly);
});

test('a commit message names a few records and counts many', () => {
  const few = set('cards', 'bash', 'cost=1', replacing('cardwright.json', 'GridSpire', 'Game'));
  expect(message(few)).toBe('Update Bash, 1 file\n\n- Bash: cost 2 → 1\n- Edit cardwright.json');
  const many = run(setFields(entriesOf(sample, 'cards').slice(0, 60), { cost: 9 }));
  expect(message(many)).toMatch(/^Update 60 cards\n\n(?:- .+\n){50}… and 10 more$/);
  expect(message(many, 'ko')).toMatch(/^카드 60개 수정\n/);
  const added = having({
    'cards/shared/a.json': { id: 'a', name: 'A' },
    'cards/shared/b.json': { id: 'b', name: 'B' },
  });
  expect(message(added)).toMatch(/^Add A, B\n/);
  expect(message(sample)).toBe('');
});

test('a reference that followed a rename shows both ids', () => {
  const after = set('tags', 'strike', 'id=hit');
  const shiv = changesAgainst(headOf(sample), after).records.filter((change) => change.after?.id === 'rogue_shiv');
  expect(shiv.map((change) => describeChange(after, change, 'ko'))).toEqual(['단도: 태그 strike → hit']);
});
