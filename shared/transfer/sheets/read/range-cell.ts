// Ranges and targets as tables hold them.
import { Failure } from '../../../base/failure';
import type { Text } from '../../../base/text';
import type { Target } from '../../../rules/targets';
import { cardColumns } from '../../../schema/tables/cards';
import { findChoice } from '../../../schema/types/choice';
import { rangeText } from '../../../schema/types/numbers';
import { months } from '../../../storage/sheet/text-guard';
import { foldHeader } from '../headers';
import { sheetMessages as messages } from '../messages';

const monthName = new RegExp(`(${months.join('|')})[a-z]*`, 'i');

/** Each has the month and the day as its two groups, in either order. */
const datePatterns = [
  /^(?:20\d\d년\s*)?(\d\d?)월\s*(\d\d?)일$/,
  /^20\d\d\s*[-/.]\s*(\d\d?)\s*[-/.]\s*(\d\d?)\.?(?:[ T]0?0:00(?::00)?)?$/,
  /^(\d\d?)[-/.](\d\d?)[-/.](?:20)?\d\d(?: 0?0:00(?::00)?)?$/,
  /^(\d\d?)\/(\d\d?)$/,
];
const looksLikeDate = /^\d{5}$|^(?:19|20)\d\d\s*[-/.년]|\d\s*월|^\d+[-/.]\d+[-/.]\d+/;

function partsOfDate(cell: string): number[] {
  const month = monthName.exec(cell);
  if (!month) return datePatterns.flatMap((pattern) => pattern.exec(cell)?.slice(1).map(Number) ?? []);
  const day = /^[-. ]*(\d\d?)[-. ]*(?:[-, ]+(?:20)?\d\d)?$/.exec(cell.replace(month[0], ''))?.[1];
  return day === undefined ? [] : [months.indexOf(month[1]?.toLowerCase() ?? '') + 1, Number(day)];
}

/**
 * The cell as the editor's range. Excel makes 1-3 the 3rd of January or the 1st of March, by its locale; a range runs
 * upwards, so both give it back.
 */
export function rangeCell(written: string, note: (cause: Text) => void): string {
  // A card of two hits may give its range twice.
  const cell = written
    .normalize('NFKC')
    .trim()
    .replace(/^(\d+)(?: \1)+$/, '$1')
    .replace(/^\[(.*)\]$/, '$1');
  if (cell.length > 40) return cell;
  const [low, high] = partsOfDate(cell).sort((a, b) => a - b);
  if (low !== undefined && high !== undefined && low >= 1 && low <= 12 && high <= 31) {
    note(messages.recoveredRange(cell, rangeText([low, high])));
    return rangeText([low, high]);
  }
  if (low !== undefined || looksLikeDate.test(cell)) throw new Failure('invalid', messages.lostRange(cell));
  if (/^(?:self|자신)$/i.test(cell)) return '0';
  return /^(?:melee|adjacent|근접|인접)$/i.test(cell) ? '1' : cell.replace(/(?<=\d)\s*(?:칸|tiles?)$/i, '');
}

const otherTargets: Record<Target, string> = {
  enemy: 'singleenemy oneenemy 단일적 적단일 적1명 적하나',
  self: 'caster 본인 자기자신 시전자',
  ally: 'singleally oneally 단일아군 아군단일',
  area: 'aoe 광역 영역 범위지정',
  tile: 'emptytile 타일 칸',
  allEnemies: 'allenemy all 전체 적전체 전체적',
  allAllies: 'allally 아군전체 전체아군',
  none: 'notarget',
};

const targetNamed = (word: string): string | undefined =>
  findChoice(cardColumns.target.choices, word) ??
  Object.entries(otherTargets).find(([, words]) => words.split(' ').includes(foldHeader(word)))?.[0];

/** `Enemy 1-3`, `Area 2~4 (radius 1)` or `SINGLE_ENEMY`, in parts. What is not understood stays whole in `target`. */
export function targetCell(written: string): { target: string; range?: string; radius?: string } {
  const cell = written.normalize('NFKC').trim();
  // Whether that one is a friend follows from the effects.
  if (/^(?:single(?: target)?|단일(?: 대상)?)$/i.test(cell)) return { target: '' };
  const whole = targetNamed(cell);
  if (whole !== undefined || cell.length > 80) return { target: whole ?? cell };
  const radius = /(?:\bradius|반경|\br)\s*:?\s*(\d+)/i.exec(cell);
  const rest = cell.replace(radius?.[0] ?? '', ' ');
  const range = /(?:(?:range|사거리)\s*:?\s*)?(\d+(?:\s*(?:[-–—~∼〜]|\.\.|to)\s*\d+)?)(?:\s*(?:칸|tiles?))?/i.exec(
    rest,
  );
  const target = targetNamed(rest.replace(range?.[0] ?? '', ' ').replace(/[()[\],:/]/g, ' '));
  return target === undefined ? { target: cell } : { target, range: range?.[1], radius: radius?.[1] };
}
