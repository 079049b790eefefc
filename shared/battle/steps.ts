import { z } from 'zod';
import { reference, wholeNumber } from '../rules/primitives';
import { heldStatus } from '../schema/types/lineup';
import { tileSchema } from '../schema/types/tiles';
import { diceModes } from './setup';

const targetSchema = z.union([reference, tileSchema]);
/** A unit's id, or a tile. */
export type Aim = z.infer<typeof targetSchema>;

/** Without it, a tool acts on the unit whose turn it is. */
const unit = reference.optional();

/** Each kind of step, by the key that marks it. */
export const stepSchemas = {
  /** `copy` picks one of several equal cards in the hand, by its `key`. */
  play: z.object({ play: reference, target: targetSchema.optional(), copy: z.int().optional() }),
  move: z.object({ move: tileSchema }),
  endTurn: z.object({ endTurn: z.literal(true) }),
  setHp: z.object({ setHp: wholeNumber, unit }),
  setEnergy: z.object({ setEnergy: wholeNumber, unit }),
  setGauge: z.object({ setGauge: wholeNumber, unit }),
  setStatus: z.object({ setStatus: reference, ...heldStatus, unit }),
  setElement: z.object({ setElement: reference, stacks: wholeNumber.default(1), unit }),
  addTag: z.object({ addTag: reference, unit }),
  addCard: z.object({ addCard: reference, unit }),
  setDice: z.object({ setDice: z.enum(diceModes) }),
};

export const stepSchema = z.union(Object.values(stepSchemas));
export type Step = z.infer<typeof stepSchema>;
export type PlayStep = z.infer<typeof stepSchemas.play>;
/** The designer's tools: all but what a player can do. */
export type ToolStep = Exclude<Step, PlayStep | { move: unknown } | { endTurn: true }>;
