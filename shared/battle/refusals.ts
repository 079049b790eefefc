import type { Text } from '../base/text';
import type { CompiledCard } from './compiled';
import type { BattleKind } from './data';
import type { AimFault, CardFault } from './legal';
import { stepRefusalText as words, setupText } from './messages';
import { recordNameIn } from './names';
import type { Battle, Fighter } from './state';

type PlainCode =
  'over' | 'noBoard' | 'rooted' | 'alreadyMoved' | 'sameTile' | 'deadUnit' | 'noGauge' | 'offBoard' | 'tileTaken';

/** Why a step is illegal. */
export interface Refusal {
  code: CardFault | AimFault | PlainCode | 'notInHand' | 'noTarget' | 'unknown';
  message: Text;
}

export const plainRefusal = (code: PlainCode): Refusal => ({ code, message: words[code] });
export const refuseUnknown = (kind: BattleKind, id: string): Refusal => ({
  code: 'unknown',
  message: setupText.unknown(kind, id),
});

type CardCode = CardFault | AimFault | 'notInHand' | 'noTarget';

function explain({ rules }: Battle, caster: Fighter, card: CompiledCard, code: CardCode): Text {
  const name = recordNameIn(rules, 'cards', card.id);
  switch (code) {
    case 'missingCard':
      return setupText.unknown('cards', card.id);
    case 'unknownSummon':
      return setupText.unknown('summons', card.summons[0] ?? '');
    case 'brokenCard':
    case 'notInHand':
      return words[code](name);
    case 'energy':
      return words.energy(name, card.cost, caster.energy);
    case 'requires':
      return words.requires(name, recordNameIn(rules, 'statuses', card.source.requires ?? ''));
    case 'elementCost':
      return words.elementCost(name, card.elementCost, recordNameIn(rules, 'elements', card.source.element ?? ''));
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

export const refuseCard = (battle: Battle, caster: Fighter, card: CompiledCard, code: CardCode): Refusal => ({
  code,
  message: explain(battle, caster, card, code),
});
