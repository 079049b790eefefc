import { z } from 'zod';
import { text } from '../../base/text';
import { reference } from '../../rules/primitives';
import { columnType } from '../column-type';
import { kindSchema } from '../kind';
import { choicesSchema, choiceText, findChoice } from './choice';

export const referenceType = columnType({
  name: text('Reference', '참조'),
  options: z.object({
    to: kindSchema,
    /** The values that are not records. */
    special: choicesSchema.optional(),
    /** Of a reference to its own table: a record inherits the values of the one that it names. */
    base: z.boolean().optional(),
  }),
  values: () => reference,
  print(id, { to, special = [] }, words) {
    if (special.some(({ value }) => value === id)) return choiceText(special, id, words.language);
    const name = words.nameOf(to, id);
    return findChoice(special, name) === undefined ? name : id;
  },
  parse: (typed, { to, special = [] }, words) =>
    words.has(to, typed) ? typed : (findChoice(special, typed) ?? words.idOf(to, typed)),
  targets: ({ to }) => [to],
  sites: (_, { to }, path) => [{ to, path, removable: path }],
  facets: (id) => [id],
});
