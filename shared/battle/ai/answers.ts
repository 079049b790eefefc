// How the policies answer choices.
import type { CompiledCard } from '../compiled';
import { answerFor, type ChoiceAnswer, type ChoicePolicy, type ChoiceQuestion } from '../core/choices';
import { copyAt } from '../core/copies';
import { Mood } from '../core/hooks';
import type { Battle, Fighter } from '../state';
import type { Step } from '../steps';
import type { Policy } from './policies';

/** What having the card is worth, whatever the battle. One that does nothing is a burden. */
function keepingWorth({ traits, damage, cost }: CompiledCard): number {
  if (traits.length === 0) return -1;
  let worth = damage;
  for (const { hit, gives } of traits) if (hit === undefined) worth += gives?.status.absorbs ? gives.stacks : 4;
  return worth / (0.5 * cost + 1);
}

/** -1 to stop: only burdens are given up freely, and only what does something is taken. */
function bestOf(
  count: number,
  { purpose, mayStop }: Pick<ChoiceQuestion, 'purpose' | 'mayStop'>,
  worthAt: (at: number) => number,
): number {
  let [best, most] = [-1, mayStop ? 0 : -Infinity];
  for (let at = 0; at < count; at++) {
    const worth = purpose === 'keep' ? worthAt(at) : -worthAt(at);
    if (worth > most) [best, most] = [at, worth];
  }
  return best < 0 && !mayStop ? 0 : best;
}

const atRandom = (unit: Fighter, count: number, mayStop: boolean): number =>
  mayStop ? unit.choices.below(count + 1) - 1 : unit.choices.below(count);

export const choosers: Record<Policy, ChoicePolicy> = {
  random: (_frame, unit, { size }, { mayStop }) => atRandom(unit, size, mayStop),
  greedy(frame, unit, keys, asking) {
    const { battle } = frame;
    battle.mood = Mood.guess;
    const best = bestOf(
      keys.size,
      asking,
      (at) => asking.worthOf?.(frame, keys.at(at)) ?? keepingWorth(copyAt(battle, unit, keys.at(at)).card),
    );
    battle.mood = Mood.real;
    return best;
  },
};

/** Adds each answer to the last of the steps. */
export const recording =
  (chooser: ChoicePolicy, steps: Step[]): ChoicePolicy =>
  (frame, unit, keys, asking) => {
    const at = chooser(frame, unit, keys, asking);
    const [step, answer] = [steps.pop(), answerFor(unit, keys, at, asking)];
    if (step) steps.push({ ...step, choose: [...(('choose' in step && step.choose) || []), answer] });
    return at;
  };

export function answerPending(battle: Battle, question: ChoiceQuestion, policy: Policy): ChoiceAnswer {
  const { options, of, mayStop } = question;
  const unit = battle.unit(question.unit);
  if (!unit) return null;
  const worthAt = (at: number): number =>
    of === 'cards' ? keepingWorth(copyAt(battle, unit, options[at]?.key ?? 0).card) : 1;
  return (
    options[policy === 'random' ? atRandom(unit, options.length, mayStop) : bestOf(options.length, question, worthAt)]
      ?.key ?? null
  );
}
