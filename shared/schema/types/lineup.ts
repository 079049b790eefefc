// One side of an encounter: `Warrior [Berserker] @1:3, Goblin ×2, Slime { "hp": 20 }`
import { z } from 'zod';
import { printInline } from '../../base/json/print';
import { asList, isObject, keysOf, valueAt, type Json, type JsonObject, type JsonPath } from '../../base/json/value';
import { limits } from '../../base/limits';
import { runsOf } from '../../base/repeats';
import { text } from '../../base/text';
import { valueMessages } from '../../base/value-messages';
import { reference, references, signedNumber, wholeNumber } from '../../rules/primitives';
import { columnType, noOptions, reject, type Site, type Words } from '../column-type';
import type { Kind } from '../kind';
import { intentSchema } from './intents';
import { jsonIn, listSeparators, splitAt, unquoted } from './items';
import { tileSchema } from './tiles';

export const heldStatus = {
  stacks: signedNumber.default(1),
  turns: wholeNumber.default(1),
  /** The class that applied it. */
  by: reference.nullish(),
};

export const memberSchema = z.object({
  /** Without it, one is made from `unit`. */
  id: reference.optional(),
  /** A unit of the workspace, or else a summon. */
  unit: reference,
  /** Without it, the unit starts on its side's part of the board. */
  at: tileSchema.optional(),
  class: reference.nullish(),
  hp: wholeNumber.min(1).optional(),
  maxHp: wholeNumber.min(1).optional(),
  speed: wholeNumber.min(1).optional(),
  energy: wholeNumber.optional(),
  move: wholeNumber.optional(),
  deck: references.unwrap().optional(),
  intents: z.array(intentSchema).max(limits.deckSize).optional(),
  gauge: wholeNumber.optional(),
  relics: references.unwrap().optional(),
  potions: references.unwrap().optional(),
  statuses: z
    .array(z.object({ status: reference, ...heldStatus }))
    .max(limits.deckSize)
    .optional(),
  /** Its cards, unless it lists a `deck` of its own. */
  readyDeck: reference.optional(),
});
export type LineupMember = z.output<typeof memberSchema>;

/** A unit of an encounter or a scenario. What it holds comes after it, so that both can be removed. */
export function memberSites(member: Json, at: JsonPath): Site[] {
  const part = (to: Kind, ...path: JsonPath): Site => ({ to, path: [...at, ...path], removable: [...at, ...path] });
  const each = (key: string) => asList(valueAt(member, [key])).map((_, index) => index);
  return [
    { to: 'units', path: [...at, 'unit'], removable: at },
    part('decks', 'readyDeck'),
    part('classes', 'class'),
    ...each('deck').map((index) => part('cards', 'deck', index)),
    ...each('relics').map((index) => part('relics', 'relics', index)),
    ...each('potions').map((index) => part('battlePotions', 'potions', index)),
    ...each('statuses').flatMap((index) => [
      part('statuses', 'statuses', index, 'status'),
      part('classes', 'statuses', index, 'by'),
    ]),
  ];
}

/** In quotes, where it holds a sign that a line-up or a map gives a meaning to. */
export const protect = (name: string): string =>
  /[,;，\r\n"@[\]{}()×*>|→]|\sx\s*\d+$/i.test(name) ? JSON.stringify(name) : name;

function memberText({ unit, readyDeck, at, ...rest }: LineupMember, times: number, words: Words): string {
  const parts = [
    protect(words.nameOf('units', unit)),
    readyDeck && `[${protect(words.nameOf('decks', readyDeck))}]`,
    at && `@${at.join(':')}`,
    keysOf(rest).length > 0 && printInline(rest),
    times > 1 && `×${times}`,
  ];
  return parts.filter((part) => typeof part === 'string').join(' ');
}

const name = String.raw`"(?:[^"\\]|\\.)*"|[^"@[\]{}×*]+?`;
const memberPattern = new RegExp(
  String.raw`^(${name}) ?(?:\[ ?(${name}) ?\])? ?(?:@ ?(-?\d+) ?: ?(-?\d+))? ?(\{.*\})? ?(?:(?:[×*]| x) ?(\d+))?$`,
  'is',
);

const notMember = (item: string) =>
  text(
    `"${item}" is not a unit. Write Wolf, Wolf ×2, Wolf @7:2 or Hero [Deck].`,
    `"${item}": 유닛으로 읽을 수 없습니다. 늑대, 늑대 ×2, 늑대 @7:2, 영웅 [덱]처럼 적어 주세요.`,
  );

function readLineup(typed: string, words: Words): JsonObject[] {
  const members: JsonObject[] = [];
  for (const item of splitAt(typed, listSeparators)) {
    const [, unit = '', deck, x, y, json = '{}', times = '1'] = memberPattern.exec(item) ?? reject(notMember(item));
    const rest = jsonIn(json);
    if (!isObject(rest)) reject(notMember(item));
    if (members.length + Number(times) > limits.deckSize) reject(valueMessages.tooManyItems(limits.deckSize));
    const member = {
      unit: words.idOf('units', unquoted(unit.trim())),
      ...(deck !== undefined && { readyDeck: words.idOf('decks', unquoted(deck.trim())) }),
      ...(x !== undefined && { at: [Number(x), Number(y)] }),
      ...rest,
    };
    members.push(...Array<JsonObject>(Number(times)).fill(member));
  }
  return members;
}

export const lineupType = columnType({
  name: text('Line-up', '편성'),
  options: noOptions,
  values: () => z.array(memberSchema).max(limits.deckSize),
  blank: [],
  print: (members, _, words) =>
    runsOf(members, () => true)
      .map(({ item, times }) => memberText(item, times, words))
      .join(', '),
  parse: (typed, _, words) => readLineup(typed, words),
  targets: () => ['units', 'decks', 'classes', 'cards', 'relics', 'battlePotions', 'statuses'],
  sites: (stored, _, at) => asList(stored).flatMap((member, index) => memberSites(member, [...at, index])),
});
