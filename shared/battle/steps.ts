import { z } from 'zod';
import { limits } from '../base/limits';
import { reference, wholeNumber } from '../rules/primitives';
import { heldStatus } from '../schema/types/lineup';
import { tileSchema } from '../schema/types/tiles';
import { diceModes } from './setup';

const targetSchema = z.union([reference, tileSchema]);
/** A unit's id, or a tile. */
export type Aim = z.infer<typeof targetSchema>;

/** Without it, a tool acts on the unit whose turn it is. */
const unit = reference.optional();

/** The answers to the choices that the step brings about, in order. */
export const answersSchema = z.array(z.union([z.string(), z.int(), z.null()])).max(limits.deckSize);
const choose = answersSchema.optional();

/** Each kind of step, by the key that marks it. */
export const stepSchemas = {
  /** `copy` picks one of several equal cards in the hand, by its `key`. */
  play: z.object({ play: reference, target: targetSchema.optional(), copy: z.int().optional(), choose }),
  potion: z.object({ potion: reference, target: targetSchema.optional(), choose }),
  move: z.object({ move: tileSchema }),
  endTurn: z.object({ endTurn: z.literal(true), choose }),
  setHp: z.object({ setHp: wholeNumber, unit }),
  setEnergy: z.object({ setEnergy: wholeNumber, unit }),
  setGauge: z.object({ setGauge: wholeNumber, unit }),
  setStatus: z.object({ setStatus: reference, ...heldStatus, unit }),
  setElement: z.object({ setElement: reference, stacks: wholeNumber.default(1), unit }),
  addTag: z.object({ addTag: reference, unit }),
  addCard: z.object({ addCard: reference, unit }),
  setDice: z.object({ setDice: z.enum(diceModes) }),
  /** By itself, it answers the choice that is waiting. It comes last, since other steps have this key too. */
  choose: z.object({ choose: answersSchema }),
};

export const stepSchema = z.union(Object.values(stepSchemas));
export type Step = z.infer<typeof stepSchema>;
export type PlayStep = z.infer<typeof stepSchemas.play>;
export type AimedStep = PlayStep | z.infer<typeof stepSchemas.potion>;
/** The designer's tools: all but what a player can do. */
export type ToolStep = Exclude<
  Step,
  PlayStep | { potion: string } | { move: unknown } | { endTurn: true } | { choose: unknown[] }
>;
