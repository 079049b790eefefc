// A card or an encounter outside any workspace, as a scenario or a kept battle holds one.
import { z } from 'zod';
import { inferTarget } from '../rules/targets';
import { builtIn } from './built-in';
import { validatorOf, type Column } from './column';
import type { Card } from './tables/cards';
import type { Encounter } from './tables/encounters';

/** Nothing here says which choices its team has added. */
const loosened = (column: Column): Column => (column.open ? { ...column, type: 'text' } : column);

// `Card` is derived from the same columns.
const fields = validatorOf(builtIn.cards.columns.map(loosened)) as unknown as z.ZodType<
  Omit<Card, 'target'> & Partial<Card>
>;

export const cardSchema = fields.transform((card): Card => ({
  ...card,
  target: card.target ?? inferTarget(card.effects, card.range),
}));

// `Encounter` is derived from the same columns.
export const encounterSchema = validatorOf(builtIn.encounters.columns) as unknown as z.ZodType<Encounter>;
