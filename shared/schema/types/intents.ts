import { z } from 'zod';
import { limits } from '../../base/limits';
import { text } from '../../base/text';
import { valueMessages as messages } from '../../base/value-messages';
import { wholeNumber } from '../../rules/primitives';
import type { Shape } from '../column';
import { columnType, narrowed, noOptions, reject } from '../column-type';
import { choicesOf, findChoice } from './choice';
import { itemsOf } from './items';

export const intentNames = { Attack: text('Attack', '공격'), Defend: text('Defend', '방어') };
const choices = choicesOf(intentNames);

export const intentSchema = z.object({ kind: z.enum(choices.map(({ value }) => value)), value: wholeNumber });
export type Intent = z.output<typeof intentSchema>;

/** How a form edits them. */
export const intentsAsList: Extract<Shape, { type: 'list' }> = {
  type: 'list',
  of: {
    type: 'record',
    columns: [
      { key: 'kind', name: text('Action', '행동'), type: 'choice', choices, default: 'Attack', alwaysStored: true },
      {
        key: 'value',
        name: text('Value', '값'),
        type: 'whole',
        min: 0,
        default: 5,
        alwaysStored: true,
      },
    ],
  },
};

export const intentsType = columnType({
  name: text('Intents', '의도'),
  options: noOptions,
  values: () => z.array(intentSchema).max(limits.deckSize),
  blank: [],
  print: (intents, _, { language }) =>
    intents.map(({ kind, value }) => `${intentNames[kind][language]} ${value}`).join(', '),
  parse: (typed) =>
    itemsOf(narrowed(typed)).map((word) => {
      const [, name = '', value] = /^(\D+)(\d+)$/.exec(word) ?? [];
      return { kind: findChoice(choices, name) ?? reject(messages.notIntent(word)), value: Number(value) };
    }),
});
