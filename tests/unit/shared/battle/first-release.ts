// Today's events in the shape that the first release gave them, when the sample's rules were code. Every fact of an old
// event is worked out from the new ones. Only what the first release never told is dropped: a status spending its stacks.
import { recordIn, type GameData } from '#shared/battle/data';
import type { ArithmeticTerm, BattleEvent, EventOf } from '#shared/battle/events';

/** Each multiplication used to round down by itself. */
function oldTerms(event: BattleEvent & { terms?: readonly ArithmeticTerm[] }) {
  const { trigger, terms = [] } = event;
  return terms.flatMap((term): object | [] => {
    if (term.kind === 'rounding') return [];
    if (term.kind === 'formula') return { kind: 'status', add: Math.floor(term.add), status: trigger?.id };
    if (term.kind === 'atLeast') return { kind: 'notBelowZero', add: term.add };
    if (term.kind === 'absorbed') return { kind: 'absorbed', add: term.add };
    if (term.kind === 'modifier')
      return term.origin.id === 'EVASION'
        ? { kind: 'evaded', add: term.add }
        : { kind: 'status', add: term.add, status: term.origin.id };
    if (term.kind !== 'factor') return term;
    const { times, origin } = term;
    return origin.kind === 'classCombos'
      ? { kind: 'classCombo', times, combo: origin.id }
      : { kind: 'statusTimes', times, status: origin.id };
  });
}

function oldDamage(event: EventOf<'damage'>) {
  const { trigger, chance, preventedBy, cause, by, ...rest } = event;
  const isPoison = cause === 'ability' && trigger?.id === 'POISON';
  return {
    ...rest,
    by: isPoison ? undefined : by,
    cause: isPoison ? 'poison' : cause === 'loss' ? 'sacrifice' : cause,
    evasion: chance,
    evaded: preventedBy?.id === 'EVASION',
    terms: oldTerms(event),
  };
}

function oldFiring(data: GameData, { origin: { kind, id }, unit, target }: EventOf<'fired'>) {
  if (kind === 'classCombos')
    return { type: 'classCombo', unit, combo: id, payoff: recordIn(data.classCombos, id)?.payoff, victim: target };
  const { hook, effect, value } = recordIn(data.relics, id) ?? {};
  return { type: 'relic', unit, relic: id, hook, effect, value };
}

function oldEvent(data: GameData, event: BattleEvent, next: BattleEvent | undefined): object | [] {
  const { trigger, ...rest } = event;
  switch (event.type) {
    case 'damage':
      return oldDamage(event);
    case 'fired':
      return oldFiring(data, event);
    case 'healed':
      return { ...rest, terms: oldTerms(event) };
    case 'statusGained':
      return { ...rest, terms: event.terms && !trigger ? oldTerms(event) : undefined };
    case 'turnSkipped':
      return event.by.id === 'STUN' ? { type: event.type, unit: event.unit } : event;
    case 'cardPlayed':
      return { ...rest, terms: undefined };
    case 'cardFinished':
      return { type: event.type, unit: event.unit, card: event.card, exhausted: event.to === 'exhaust' };
    case 'cardCreated':
      return event.to === 'hand' && trigger?.id === 'gauge'
        ? { type: 'ultimateReady', unit: event.unit, card: event.card }
        : event;
    case 'prevented':
      return {
        type: event.type,
        unit: event.unit,
        what: event.status === 'SHIELD' ? 'shield' : event.what,
        by: event.by.id,
      };
    case 'counter': {
      const { unit, counter, change, value } = event;
      if (counter.kind === 'statuses') return [];
      return counter.id === 'gauge'
        ? { type: 'gauge', unit, change, gauge: value }
        : { type: 'element', unit, element: counter.id, change, stacks: value };
    }
    case 'intent': {
      // It told the written number, with which the working of its hit or its shield begins.
      const [first] = (next && 'terms' in next && next.terms) || [];
      const value = first && 'add' in first ? first.add : event.intent.block;
      return { ...rest, intent: { kind: event.intent.does.includes('attack') ? 'Attack' : 'Defend', value } };
    }
    default:
      return rest;
  }
}

export const asFirstRelease = (data: GameData, events: readonly BattleEvent[]): object[] =>
  events.flatMap((event, at) =>
    oldEvent(
      data,
      event,
      events.slice(at + 1).find(({ type }) => type !== 'counter'),
    ),
  );
