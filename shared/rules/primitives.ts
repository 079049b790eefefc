import { z } from 'zod';
import { limits } from '../base/limits';
import { diceFault, dicePattern } from './dice';

export const wholeNumber = z.int().min(0).max(limits.magnitude);
export const signedNumber = z.int().min(-limits.magnitude).max(limits.magnitude);
export const factor = z.number().min(0).max(limits.magnitude);
export const radius = z
  .int()
  .min(0)
  .max(2 * limits.boardSide);
export const flag = z.boolean().default(false);
export const words = z.string().default('');
export const color = z.string().regex(/^#[0-9a-fA-F]{6}$/);

/** The id of another record. Whether it exists is a Problem, not a reason to reject the file. */
export const reference = z.string().min(1);
export const references = z.array(reference).max(limits.deckSize).default([]);

/** It aborts, so that the union reports it and `faultsOf` can say what is wrong with the dice. */
export const dice = z
  .string()
  .refine((source) => !diceFault(source), { abort: true })
  .meta({ pattern: dicePattern.source, examples: ['1d6+2'] });

export const amount = z.union([wholeNumber, dice]);
