import type { Text } from '../base/text';
import type { CompiledCard } from './compiled';
import type { BattleKind } from './data';
import { costOf } from './core/cost';
import type { Origin } from './events';
import { playPreventer, type AimFault, type CardFault } from './legal';
import { stepRefusalText as words, setupText } from './messages';
import { nameOfRecord, recordNameIn } from './names';
import type { Battle, Fighter } from './state';

type PlainCode =
  | 'over'
  | 'noBoard'
  | 'answerFirst'
  | 'noChoice'
  | 'alreadyMoved'
  | 'sameTile'
  | 'deadUnit'
  | 'noGauge'
  | 'offBoard'
  | 'tileTaken';

/** Why a step is illegal. */
export interface Refusal {
  code: CardFault | AimFault | PlainCode | 'notInHand' | 'noTarget' | 'unknown' | 'rooted' | 'wrongAnswer';
  message: Text;
}

export const plainRefusal = (code: PlainCode): Refusal => ({ code, message: words[code] });
export const refuseUnknown = (kind: BattleKind, id: string): Refusal => ({
  code: 'unknown',
  message: setupText.unknown(kind, id),
});

type CardCode = CardFault | AimFault | 'notInHand' | 'noTarget';

function explain(battle: Battle, caster: Fighter, card: CompiledCard, key: number, code: CardCode): Text {
  const { rules } = battle;
  const name = nameOfRecord(card.source);
  switch (code) {
    case 'missingCard':
      return setupText.unknown('cards', card.id);
    case 'unknownSummon':
      return setupText.unknown('summons', card.summons[0] ?? '');
    case 'brokenCard':
    case 'notAllowed':
    case 'notInHand':
      return words[code](name);
    case 'energy':
      return words.energy(name, costOf(battle, caster, key), caster.energy);
    case 'requires':
      return words.requires(name, recordNameIn(rules, 'statuses', card.source.requires ?? ''));
    case 'prevented': {
      const { kind, id } = playPreventer(battle, caster, key)?.origin ?? { kind: 'cards', id: card.id };
      return words.prevented(name, recordNameIn(rules, kind, id));
    }
    case 'summonCap':
      return words.summonCap(rules.maxSummons);
    case 'outOfRange':
    case 'noTarget':
      return words[code](name, card.minRange, card.maxRange);
    case 'unreachable':
      return words.unreachable(card.walks);
    default:
      return words[code];
  }
}

export const refuseWalk = ({ rules }: Battle, { kind, id }: Origin): Refusal => ({
  code: 'rooted',
  message: words.rooted(recordNameIn(rules, kind, id)),
});

/** `key` is the copy's, where the caster has one. */
export const refuseCard = (
  battle: Battle,
  caster: Fighter,
  card: CompiledCard,
  key: number,
  code: CardCode,
): Refusal => ({
  code,
  message: explain(battle, caster, card, key, code),
});
