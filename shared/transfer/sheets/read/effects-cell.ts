// One text as a card's effects.
import { Failure } from '../../../base/failure';
import { readJson } from '../../../base/json/read';
import { asObject, isList, type JsonObject } from '../../../base/json/value';
import { limits } from '../../../base/limits';
import type { Text } from '../../../base/text';
import { diceFault } from '../../../rules/dice';
import { notationMessages } from '../../../rules/notation/messages';
import { parseWording } from '../../../rules/notation/read-wording';
import type { Vocabulary } from '../../../rules/notation/vocabulary';
import { sheetMessages as messages } from '../messages';

/** CP949 has no em dash, so editors put one of the others in its place. */
export const isBlankCell = (cell: string | undefined): boolean => /^(?:-{0,3}|[–—―－ㅡ])$/.test(cell?.trim() ?? '');

export const saysNone = (cell: string): boolean =>
  isBlankCell(cell) || /^(?:n\/a|none|(?:해당 ?)?없음)$/i.test(cell.trim());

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
  effects: readonly JsonObject[];
  /** What the text says of the whole card, such as Exhaust. */
  traits: JsonObject;
  /** What was kept as NEEDS_CODE. */
  note?: Text;
}

/** `dice` has the amounts that the text leaves out. Throws a `Failure` only past a limit. */
export function effectsCell(cell: string, dice: string, vocabulary: Vocabulary): ReadEffects {
  // An export writes the stored form where notation would not give it back exactly.
  const stored = cell.startsWith('[{') ? readJson(cell) : undefined;
  if (stored && 'value' in stored && isList(stored.value)) return { effects: stored.value.map(asObject), traits: {} };

  const written = cell.replace(/\r\n?/g, '\n').normalize('NFC').trim();
  const notation = parseWording(written, vocabulary, dice);
  if (!('error' in notation)) {
    const unread = 'unread' in notation ? notation.unread : [];
    const note = unread.length > 0 ? messages.partsKeptAsCode(unread.map((part) => `"${part}"`).join(', ')) : undefined;
    return { effects: notation.effects, traits: { ...notation.traits }, note };
  }

  const amounts = dice.replace(/ ?\(R\d+\)$/, '');
  const text = amounts === '' ? written : `${written} (${amounts})`.trim();
  assertWithinLimits(text, notation.error);
  return { effects: [{ type: 'NEEDS_CODE', text }], traits: {}, note: messages.keptAsCode(text, notation.error) };
}
