// What a cell's style says of its value: a date is a number with a date's format, and a font may strike it out.
import { isSwitchedOn, visitXml } from './xml';

/** `month` is a format without the day, which Excel gives to 1-32 when it takes that for January 1932. */
type DateStyle = 'day' | 'month' | undefined;

/** From 27 on, these are the Korean, Japanese and Chinese formats. */
function builtInStyle(id: number): DateStyle {
  if (id === 17) return 'month';
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? 'day' : undefined;
}

function styleOfCode(code: string): DateStyle {
  const symbols = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
  return /d/i.test(symbols) ? 'day' : /y|mmm/i.test(symbols) ? 'month' : undefined;
}

export interface CellStyle {
  date: DateStyle;
  isStruck: boolean;
}

/** By a cell's style number. */
export function stylesIn(part: string, xml: string): CellStyle[] {
  const [codes, struckFonts, styles] = [new Map<string, string>(), [] as boolean[], [] as CellStyle[]];
  let section = '';
  visitXml(part, xml, {
    open(name, attributes) {
      const { numFmtId = '0', formatCode = '', fontId = '0' } = attributes;
      if (['numFmts', 'fonts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name;
      if (name === 'numFmt' && section === 'numFmts') codes.set(numFmtId, formatCode);
      if (name === 'font' && section === 'fonts') struckFonts.push(false);
      if (name === 'strike' && section === 'fonts') struckFonts[struckFonts.length - 1] = isSwitchedOn(attributes);
      if (name !== 'xf' || section !== 'cellXfs') return;
      const code = codes.get(numFmtId);
      const date = code === undefined ? builtInStyle(Number(numFmtId)) : styleOfCode(code);
      styles.push({ date, isStruck: struckFonts[Number(fontId)] ?? false });
    },
  });
  return styles;
}

const lastDay = 2_958_465;

/** A number as Excel shows it, to 15 digits, and a date as 2026-01-03, with its time if it has one. */
export function numberText(value: number, style: DateStyle, from1904: boolean): string {
  // A small number in a date's format was typed over a date.
  if (!style || value <= 366 || value > lastDay) return String(Number(value.toPrecision(15)));
  const start = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  const [day = '', time = ''] = new Date(start + Math.round(value * 86_400) * 1000).toISOString().split(/[T.]/);
  return style === 'month' ? day.slice(0, 7) : time === '00:00:00' ? day : `${day} ${time}`;
}
