// The columns that only mean something together with a record's effects.
import { goesTo, type Destination } from '../../import/sheet-reading';
import { amountColumns, descriptionWords, effectsColumnOf, foldHeader, headerStem, spacedHeader } from '../headers';
import { effectNamedBy } from './amounts';
import { cellsUnder } from './blocks';
import type { GuessContext } from './destinations';
import { saysNone } from './effects-cell';
import { isFilled } from './header-rows';
import { wordingUnder, type WordingReader } from './wording';

/** Most of the cells read as effects, whatever their header says. */
export function holdsEffects({ reads }: WordingReader, cells: readonly string[]): boolean {
  const filled = cells.filter(isFilled).slice(0, 50);
  return filled.filter((cell) => /\d/.test(cell) && reads(cell)).length * 2 > filled.length;
}

const lasting = /\b(?:turns?|duration)\b|지속 ?(?:턴 ?수?|시간)?|턴 ?수?$/i;

/** "Hits" beside a column of damage, and "Poison turns" or "Duration" where there are statuses. */
function settleCounts({ block, wording }: GuessContext, found: (Destination | undefined)[], hasText: boolean): void {
  const isStatus = (id: string | undefined): boolean => wording.vocabulary.statuses.some((status) => status.id === id);
  const givesStatus = (destination: Destination | undefined, at: number): boolean =>
    destination?.to === 'effect'
      ? isStatus(destination.effect) && destination.effect !== amountColumns.shield
      : (destination?.to === 'rules' || goesTo(destination, 'effects')) &&
        cellsUnder(block, at)
          .slice(0, 500)
          .some((cell) => wording.reads(cell) && wording.read(cell).effects.some(({ status }) => status));
  block.headers.forEach((header, at) => {
    if (found[at] || !cellsUnder(block, at).every((cell) => saysNone(cell) || /^\d{1,4}$/.test(cell.trim()))) return;
    const hasDamage = found.some((other) => other?.to === 'effect' && other.effect === amountColumns.damage);
    if (!hasText && hasDamage && /^(?:hits|hitcount|times|타수|(?:타격|공격)?횟수)$/.test(foldHeader(header)))
      found[at] = { to: 'hits' };
    if (!lasting.test(spacedHeader(header))) return;
    const whose = spacedHeader(header).replace(lasting, '').replace(/[()]/g, '').trim();
    const effect = effectNamedBy(whose, wording.vocabulary);
    if ((whose === '' || isStatus(effect)) && found.some(givesStatus)) found[at] = { to: 'turns', effect };
  });
}

/** What stands beside the effects: their amounts, more of them under no header, or a description in their place. */
export function settleEffects(
  context: GuessContext,
  found: (Destination | undefined)[],
  isChosen: (at: number) => boolean,
): void {
  const { table, block, wording } = context;
  const key = effectsColumnOf(table)?.key;
  if (key === undefined) return;
  const top = (at: number): string[] => wordingUnder(block, at).slice(0, 500);
  block.headers.forEach((header, at) => {
    const left = found.findLastIndex((other, index) => index < at && goesTo(other, key));
    if (found[at] || left < 0) return;
    const effects = top(left);
    const completes = (cell: string, row: number): boolean =>
      !wording.reads(effects[row] ?? '') && wording.reads(`${effects[row]} ${cell}`);
    if (header === '' && left === at - 1 && top(at).some(wording.reads)) found[at] = found[left];
    else if (
      /^(?:effect|효과)?(?:value|amount|수치|값)$/.test(headerStem(header)) &&
      (top(at).some(completes) || (/\d$/.test(header) && left === at - 1))
    )
      found[at] = { to: 'dice' };
  });
  // Beside a column of effects, rules text only describes them.
  const rulesAt = found.findIndex((destination) => destination?.to === 'rules');
  if (rulesAt >= 0 && found.some((destination) => goesTo(destination, key)))
    found[rulesAt] = { to: 'column', key: 'text' };
  const at = found.findIndex((destination) => goesTo(destination, 'text'));
  const isDescription =
    at >= 0 && rulesAt < 0 && !isChosen(at) && descriptionWords.includes(foldHeader(block.headers[at] ?? ''));
  const isWritten = found.some((destination) => goesTo(destination, key));
  const readsWell = (cell: string): boolean =>
    wording.reads(cell) || (/\d/.test(cell) && cell.length < 500 && wording.isPartlyRead(cell));
  if (isDescription && !isWritten && top(at).some(readsWell)) found[at] = { to: 'rules' };
  const hasText = (): boolean => found.some((destination) => goesTo(destination, key) || destination?.to === 'rules');
  const unnamed = block.headers.findIndex((_, index) => !found[index] && holdsEffects(wording, top(index)));
  if (!hasText() && unnamed >= 0) found[unnamed] = { to: 'rules' };
  settleCounts(context, found, hasText());
  if (hasText()) return;
  found.forEach((destination, index) => {
    if ((destination?.to === 'dice' || destination?.to === 'combo') && !isChosen(index)) found[index] = undefined;
  });
}
