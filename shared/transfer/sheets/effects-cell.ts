// The columns that together give a card's effects.
import { Failure } from '../../base/failure';
import { readJson } from '../../base/json/read';
import { isList, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Text } from '../../base/text';
import { diceFault } from '../../rules/dice';
import { notationMessages } from '../../rules/notation/messages';
import { parseWording } from '../../rules/notation/read-wording';
import type { Vocabulary } from '../../rules/notation/vocabulary';
import type { EffectColumn } from './headers';
import { tableMessages as messages } from './messages';

export type EffectCells = Partial<Record<EffectColumn | 'effects' | 'radius', string>>;

/** CP949 has no em dash, so editors put one of the others in its place. */
export const isBlank = (cell: string | undefined): boolean => /^(?:-{0,3}|[–—―－ㅡ])$/.test(cell?.trim() ?? '');

export const saysNone = (cell: string): boolean =>
  isBlank(cell) || /^(?:n\/a|none|(?:해당 ?)?없음)$/i.test(cell.trim());

const amountColumns = { damage: 'DAMAGE', shield: 'SHIELD', heal: 'HEAL' } as const;
export const isAmountColumn = (key: string | undefined): key is keyof typeof amountColumns =>
  key !== undefined && Object.hasOwn(amountColumns, key);

function assertWithinLimits(written: string, error: Text): void {
  const overLimits = [
    notationMessages.tooLong(limits.notationLength),
    notationMessages.tooManyEffects(limits.effectsPerCard),
  ];
  if (overLimits.some(({ en }) => en === error.en)) throw new Failure('invalid', error);
  for (const [dice, count, sides] of written.matchAll(/\b(\d+)d(\d+)/gi)) {
    const fault = (Number(count) > limits.diceCount || Number(sides) > limits.diceSides) && diceFault(dice);
    if (fault) throw new Failure('invalid', fault);
  }
}

export interface ReadEffects {
  /** `effects`, and what the text says of the whole card, such as Exhaust. */
  values: JsonObject;
  /** What was kept as NEEDS_CODE. */
  note?: Text;
}

/** Throws a `Failure` only past a limit. */
export function effectsCell(cells: EffectCells, vocabulary: Vocabulary): ReadEffects {
  // An export writes the stored form where notation would not give it back exactly.
  const stored = cells.effects?.startsWith('[{') ? readJson(cells.effects) : undefined;
  if (stored && 'value' in stored && isList(stored.value)) return { values: { effects: stored.value } };

  const amounts = Object.entries(cells).flatMap(([key, cell]) =>
    isAmountColumn(key) && !isBlank(cell) && cell.trim() !== '0' ? [`${amountColumns[key]} ${cell}`] : [],
  );
  const parts = [cells.effects ?? amounts.join(' + '), cells.combo].filter((cell) => !isBlank(cell));
  const written = parts.join(', ').replace(/\r\n?/g, '\n').normalize('NFC').trim();
  const dice = isBlank(cells.dice) ? '' : (cells.dice?.trim() ?? '');
  const notation = parseWording(written, vocabulary, cells.radius === undefined ? dice : `${dice} (R${cells.radius})`);
  if (!('error' in notation)) {
    const unread = 'unread' in notation ? notation.unread : [];
    const note = unread.length > 0 ? messages.partsKeptAsCode(unread.map((part) => `"${part}"`).join(', ')) : undefined;
    return { values: { effects: notation.effects, ...notation.traits }, note };
  }

  const text = dice === '' ? written : `${written} (${dice})`.trim();
  assertWithinLimits(text, notation.error);
  return { values: { effects: [{ type: 'NEEDS_CODE', text }] }, note: messages.keptAsCode(text, notation.error) };
}
