import { z } from 'zod';
import { limits } from '../../base/limits';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import { specialNames, valueMessages as messages } from '../../base/value-messages';
import { gameParts, type GamePart } from '../../rules/game-parts';
import { color, wholeNumber } from '../../rules/primitives';
import { columnType, labelSchema, narrowed, reject, saying } from '../column-type';
import { asItem, itemsOf, unquoted } from './items';

export interface Choice<Value extends string = string> {
  /** What files hold. */
  value: Value;
  /** Without one, it is shown as its value. */
  name?: Text;
  color?: string;
  /** It is offered only in a game that uses this part. */
  part?: GamePart;
  /** The values that it had before. */
  was?: readonly string[];
}

export const choiceName = ({ value, name }: Choice): Text => name ?? verbatim(value);

export const choicesOf = <Value extends string>(
  names: Record<Value, Text>,
  parts: Partial<Record<NoInfer<Value>, GamePart>> = {},
): Choice<Value>[] =>
  // Object.entries widens the keys.
  Object.entries<Text>(names).map(([value, name]) => ({ value: value as Value, name, part: parts[value as Value] }));

const choiceSchema = z.object({
  value: z.string().min(1),
  name: labelSchema.optional(),
  color: color.optional(),
  part: z.enum(gameParts).optional(),
  was: z.array(z.string()).optional(),
});

export const choicesSchema: z.ZodType<readonly Choice[]> = z
  .array(choiceSchema)
  .max(limits.choices)
  .refine((all) => new Set(all.map(({ value }) => value)).size === all.length, saying(messages.repeatedChoice));

const options = z.object({ choices: choicesSchema });

const loosely = (word: string): string =>
  narrowed(word)
    .toLowerCase()
    .replace(/[\s_-]+/g, '');

/** By its value or either name. An exact spelling wins over one that differs in case or spaces. */
export function findChoice(choices: readonly Choice[], word: string): string | undefined {
  const spellings = ({ value, name }: Choice): string[] => (name ? [value, name.en, name.ko] : [value]);
  const found =
    choices.find(({ value }) => value === word) ??
    choices.find((choice) => spellings(choice).includes(word)) ??
    choices.find((choice) => spellings(choice).map(loosely).includes(loosely(word)));
  return found?.value;
}

const readChoice = (choices: readonly Choice[], word: string): string =>
  findChoice(choices, word) ?? reject(messages.notOneOf(word, joinTexts(choices.map(choiceName), ', ')));

/** Its name where that leads back to it, and otherwise its value. */
export function choiceText(choices: readonly Choice[], value: string, language: keyof Text): string {
  const name = choices.find((choice) => choice.value === value)?.name?.[language];
  return name !== undefined && findChoice(choices, name) === value ? name : value;
}

const oneOf = (choices: readonly Choice[]) => z.enum(choices.map(({ value }) => value));

interface ChoiceOptions {
  choices: readonly Choice[];
  /** Those of parts that are off. Nothing offers them, and a record that has one keeps it. */
  hiddenChoices?: readonly Choice[];
}

const choiceOptions: z.ZodType<ChoiceOptions> = options;
const everyChoice = ({ choices, hiddenChoices }: ChoiceOptions) =>
  hiddenChoices ? [...choices, ...hiddenChoices] : choices;

export const choiceType = columnType({
  name: text('Choice', '선택'),
  options: choiceOptions,
  values: (column) => oneOf(everyChoice(column)),
  print: (value, column, { language }) => choiceText(everyChoice(column), value, language),
  parse: (typed, column) => findChoice(everyChoice(column), typed) ?? readChoice(column.choices, typed),
  rank: (value, { choices }) => choices.findIndex((choice) => choice.value === value),
  facets: (value) => [value],
});

export const choicesType = columnType({
  name: text('Several choices', '다중 선택'),
  options,
  values: ({ choices }) => z.array(oneOf(choices)).max(limits.choices),
  blank: [],
  print: (values, { choices }, { language }) =>
    values.map((value) => asItem(choiceText(choices, value, language))).join(', '),
  parse: (typed, { choices }) => [...new Set(itemsOf(typed).map((item) => readChoice(choices, unquoted(item))))],
  facets: (values) => values,
});

function readBoolean(word: string): boolean {
  if (/^(?:true|yes|y|on|1|o|○|✓|예|네|참)$/i.test(word)) return true;
  return /^(?:false|no|n|off|0|x|×|-|아니요|아니오|거짓)$/i.test(word) ? false : reject(messages.notYesOrNo(word));
}

export const booleanType = columnType({
  name: text('Yes or no', '예/아니요'),
  /** With `keepsEmpty`, an empty cell is neither, as in the sheet that the column came from. */
  options: z.object({ keepsEmpty: z.boolean().optional() }),
  values: () => z.boolean(),
  blank: false,
  print: (value, _, { language }) => (value ? specialNames.yes : specialNames.no)[language],
  parse: (typed) => readBoolean(narrowed(typed)),
  facets: (value) => [String(value)],
});

/** A choice that is stored as its number, as Unity's are. A number with no name here may have one in the game. */
export const enumType = columnType({
  name: text('Numbered choice', '번호 선택'),
  options: options.extend({ isToggle: z.boolean().optional() }),
  values: ({ isToggle }) => (isToggle ? z.int().min(0).max(1) : wholeNumber),
  print: (value, { choices }, { language }) => choiceText(choices, String(value), language),
  parse(typed, { choices, isToggle }) {
    const word = narrowed(typed);
    if (/^\d+$/.test(word)) return Number(word);
    return Number(isToggle ? (findChoice(choices, word) ?? readBoolean(word)) : readChoice(choices, word));
  },
  rank: (value) => value,
});
