// The greedy policy's next card: the set of cards worth most for the energy, and of those the one to play first.
import type { CompiledCard } from '../compiled';
import { noCard, openFrame } from '../core/frame';
import { hasDiscount } from '../core/grants';
import { Mood } from '../core/hooks';
import { costOf, xOf } from '../core/cost';
import { aimAtOption, aimOptions, cardFault } from '../legal';
import type { Battle, Fighter } from '../state';
import { groundwork, synergy } from './synergy';

/** Of a larger hand only the best are combined, since the sets double with each card. */
const most = 8;

class Candidate {
  slot = 0;
  option = 0;
  cost = 0;
  worth = 0;
}

const candidates = Array.from({ length: most + 1 }, () => new Candidate());
const candidateAt = (index: number): Candidate => candidates[index] as Candidate;
const gains = new Float64Array(most * most);
const gain = (first: number, second: number): number => gains[first * most + second] ?? 0;
const search = { count: 0, bestSet: 0, bestWorth: 0.5 };

function worthAsAimed(battle: Battle, caster: Fighter, card: CompiledCard, key: number): number {
  const { mood } = battle;
  battle.mood = Mood.guess;
  battle.x = card.costsX ? xOf(battle, caster, key) : 0;
  const worth = card.worth(openFrame(battle, caster, battle.target, key), 0);
  battle.open--;
  battle.mood = mood;
  battle.x = 0;
  return worth;
}

/** Fills in the best aim. False if there is none. */
function aimBest(battle: Battle, caster: Fighter, card: CompiledCard, key: number, into: Candidate): boolean {
  const options = aimOptions(battle, caster, card);
  for (let index = 0; index < options.size; index++) {
    aimAtOption(battle, caster, card, options.at(index));
    const worth = worthAsAimed(battle, caster, card, key);
    if (index > 0 && worth <= into.worth) continue;
    into.worth = worth;
    into.option = options.at(index);
  }
  return options.size > 0;
}

function appraise(battle: Battle, caster: Fighter, key: number, into: Candidate): boolean {
  const card = caster.card(key);
  // An area with no one in it would waste the card, whatever else it does for later ones.
  if (!aimBest(battle, caster, card, key, into) || (card.radius > 0 && card.isAttack && into.worth <= 0)) return false;
  into.worth += groundwork(battle, caster, card);
  into.cost = hasDiscount(caster) ? caster.copy(key).cost : costOf(battle, caster, key);
  return true;
}

/** A potion with its aim, if one is worth using now. Unless `isEager`, they are kept for danger, elites and bosses. */
export function choosePotion(battle: Battle, unit: Fighter, isEager: boolean): CompiledCard | undefined {
  const isHard = battle.units.some(
    ({ alive, side, blueprint }) => alive && side !== unit.side && blueprint.rank !== 'normal',
  );
  if (!isEager && !isHard && unit.hp > 0.4 * unit.maxHp) return undefined;
  const best = candidateAt(0);
  for (const id of unit.potions) {
    const potion = battle.rules.potion(id);
    if (!potion || !aimBest(battle, unit, potion, noCard, best) || best.worth < 2) continue;
    aimAtOption(battle, unit, potion, best.option);
    return potion;
  }
  return undefined;
}

function gather(battle: Battle, caster: Fighter): void {
  search.count = 0;
  for (let slot = 0; slot < caster.hand.size; slot++) {
    const key = caster.hand.at(slot);
    const next = candidateAt(search.count);
    if (cardFault(battle, caster, key) || !appraise(battle, caster, key, next)) continue;
    next.slot = slot;
    let place = search.count;
    for (; place > 0 && candidateAt(place - 1).worth < next.worth; place--) candidates[place] = candidateAt(place - 1);
    candidates[place] = next;
    search.count = Math.min(most, search.count + 1);
  }
}

function trySets(from: number, set: number, energy: number, worth: number): void {
  if (worth > search.bestWorth) {
    search.bestWorth = worth;
    search.bestSet = set;
  }
  for (let next = from; next < search.count; next++) {
    const { cost, worth: own } = candidateAt(next);
    if (cost > energy) continue;
    let added = own;
    for (let other = 0; other < next; other++)
      if (set & (1 << other)) added += Math.max(gain(other, next), gain(next, other));
    trySets(next + 1, set | (1 << next), energy - cost, worth + added);
  }
}

function draws({ traits }: CompiledCard): boolean {
  for (const each of traits) if (each.draws) return true;
  return false;
}

function firstOfBestSet(battle: Battle, caster: Fighter): Candidate | undefined {
  const cardAt = (index: number): CompiledCard => caster.card(caster.hand.at(candidateAt(index).slot));
  for (let first = 0; first < search.count; first++) {
    for (let second = 0; second < search.count; second++) {
      gains[first * most + second] = first === second ? 0 : synergy(battle, caster, cardAt(first), cardAt(second));
    }
  }
  search.bestSet = 0;
  search.bestWorth = 0.01;
  trySets(0, 0, caster.energy, 0);
  let chosen: Candidate | undefined;
  let mostUrgent = 0;
  for (let index = 0; index < search.count; index++) {
    if ((search.bestSet & (1 << index)) === 0) continue;
    const card = cardAt(index);
    let urgency = (draws(card) ? 1 : 0) - (card.source.consumes || card.costsX ? 1 : 0);
    for (let other = 0; other < search.count; other++)
      if (search.bestSet & (1 << other)) urgency += gain(index, other) - gain(other, index);
    if (chosen && urgency <= mostUrgent) continue;
    chosen = candidateAt(index);
    mostUrgent = urgency;
  }
  return chosen;
}

/** A discount on the next card is best spent on the dearest card that is worth playing. */
function dearest(): Candidate | undefined {
  let chosen: Candidate | undefined;
  for (let index = 0; index < search.count; index++) {
    const next = candidateAt(index);
    if (next.worth > 0 && (!chosen || next.cost > chosen.cost)) chosen = next;
  }
  return chosen;
}

/** A slot of the hand with its card aimed, or -1 if no card is worth playing. */
export function chooseGreedily(battle: Battle, caster: Fighter): number {
  gather(battle, caster);
  const chosen = hasDiscount(caster) ? dearest() : firstOfBestSet(battle, caster);
  if (!chosen) return -1;
  aimAtOption(battle, caster, caster.card(caster.hand.at(chosen.slot)), chosen.option);
  return chosen.slot;
}
