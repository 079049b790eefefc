// What a player is asked in the middle of a step.
import type { Action } from '../../rules/tree';
import type { Ints } from '../list';
import type { Origin } from '../events';
import type { Battle, Fighter } from '../state';
import type { Step } from '../steps';
import type { RuleFrame } from './frame';
import { Mood } from './hooks';

/** A card's id or an option's name; a number for the option with that `key`; or null to take no more. */
export type ChoiceAnswer = string | number | null;

/** Whether being chosen is good or bad for a card, which is all that a policy is told. */
export type Purpose = 'keep' | 'lose';

export interface ChoiceQuestion {
  unit: string;
  /** The card or ability that asks. */
  origin: Origin;
  of: 'cards' | 'options';
  purpose: Purpose;
  /** The action that it is for, as it is stored. */
  action: string;
  options: readonly { key: number; id: string }[];
  /** How many are still to be chosen, this one among them. */
  left: number;
  mayStop: boolean;
  /** Of options: what each does. Their ids count from "1". */
  actions?: readonly Action[];
}

/** The step is taken again from `before` with one more answer, and the events that were told already are left out. */
export interface PendingChoice {
  question: ChoiceQuestion;
  /** Both are undefined while the battle is opening. */
  before: Battle | undefined;
  step: Step | undefined;
  answers: readonly ChoiceAnswer[];
  told: number;
}

/** What an action asks, apart from among what. */
export interface Asking extends Pick<ChoiceQuestion, 'origin' | 'of' | 'purpose' | 'action' | 'mayStop' | 'actions'> {
  idOf(unit: Fighter, key: number): string;
  worthOf?(frame: RuleFrame, key: number): number;
}

/** Gives a position among the keys, or -1 to take no more. */
export type ChoicePolicy = (frame: RuleFrame, unit: Fighter, keys: Ints, asking: Asking) => number;

/** Thrown where the answers have run out, or the next one fits no option. */
export class Unanswered extends Error {
  constructor(
    readonly question: ChoiceQuestion,
    readonly wrong?: ChoiceAnswer,
  ) {
    super('A choice has no answer.');
  }
}

/** The shortest way to say it: by its id, if it is the first of that id. */
export function answerFor(unit: Fighter, keys: Ints, at: number, asking: Asking): ChoiceAnswer {
  if (at < 0) return null;
  const ids = keys.toArray().map((key) => asking.idOf(unit, key));
  const id = ids[at] ?? '';
  return ids.indexOf(id) === at ? id : keys.at(at);
}

/** A position among `keys`, or -1. */
export function ask(frame: RuleFrame, unit: Fighter, keys: Ints, left: number, asking: Asking): number {
  const { battle } = frame;
  if (battle.mood !== Mood.real) return 0;
  if (battle.chooser) return battle.chooser(frame, unit, keys, asking);
  const { origin, of, purpose, action, mayStop, actions } = asking;
  const options = keys.toArray().map((key) => ({ key, id: asking.idOf(unit, key) }));
  const answer = battle.answers[battle.answered++];
  const at = options.findIndex(({ key, id }) => answer === key || answer === id);
  if (at >= 0 || (answer === null && mayStop)) return at;
  throw new Unanswered({ unit: unit.id, origin, of, purpose, action, options, left, mayStop, actions }, answer);
}
