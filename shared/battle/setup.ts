// How a battle starts: the body of a scenario, of an encounter and of a simulation.
import { z } from 'zod';
import { limits } from '../base/limits';
import { reference, wholeNumber } from '../rules/primitives';
import { cardSchema } from '../schema/standalone';
import { modes } from '../schema/tables/encounters';
import { sides } from '../schema/tables/units';
import { memberSchema } from '../schema/types/lineup';
import { tilesSchema } from '../schema/types/tiles';

export const presets = ['designed', 'shipped'] as const;
export const diceModes = ['seeded', 'min', 'max'] as const;
export type Preset = (typeof presets)[number];
export type DiceMode = (typeof diceModes)[number];

const tiles = tilesSchema.default([]);
const boardSide = z.int().min(1).max(limits.boardSide).optional();

/** What its relics have counted in the earlier battles of a run. */
const kept = z.record(z.string(), z.int().min(-limits.battleNumber).max(limits.battleNumber)).optional();

export const setupUnitSchema = memberSchema
  .omit({ readyDeck: true })
  .extend({ id: reference, side: z.enum(sides).optional(), kept });

export const setupSchema = z.object({
  mode: z.enum(modes).default('grid'),
  preset: z.enum(presets).default('designed'),
  dice: z.enum(diceModes).default('seeded'),
  seed: z.int().default(1),
  /** In a run: the gold that the heroes bring, and the floor. */
  gold: wholeNumber.optional(),
  floor: wholeNumber.optional(),
  width: boardSide,
  height: boardSide,
  walls: tiles,
  pits: tiles,
  hazards: tiles,
  /** Cards for this battle only. One with the id of a workspace card stands in for it. */
  cards: z.array(cardSchema).max(limits.records).default([]),
  units: z
    .array(setupUnitSchema)
    .max(limits.boardSide ** 2)
    .default([]),
});

export type Setup = z.output<typeof setupSchema>;
export type SetupUnit = z.output<typeof setupUnitSchema>;
