// Changes to an asset's text, laid out as Unity lays it out, with the file's own line ends.
import type { Span } from '../../base/span';
import type { AssetNode, Sequence, YamlMapping } from './nodes';
import { printAssetText } from './print';

export interface Splice extends Span {
  text: string;
}

/** Text that stands on one line, a list with a dash for each item, or fields on lines of their own. */
export type Printed = string | readonly Printed[] | { entries: readonly PrintedEntry[] };
export type PrintedEntry = readonly [key: string, value: Printed];

export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

/** A line end, and the spaces that lead to the column of `offset`. */
function marginAt(text: string, offset: number): string {
  let start = offset;
  while (start > 0 && !/[\r\n]/.test(text.charAt(start - 1))) start--;
  return lineEndOf(text) + ' '.repeat(offset - start);
}

export function inBrackets(value: Printed): string {
  if (typeof value === 'string') return value || "''";
  if (isPrintedList(value)) return `[${value.map(inBrackets).join(', ')}]`;
  return `{${value.entries.map(([key, part]) => `${printAssetText(key, true)}: ${inBrackets(part)}`).join(', ')}}`;
}

const entryText = ([key, value]: PrintedEntry, margin: string): string =>
  `${printAssetText(key, false, true)}:${afterColon(value, margin)}`;

function itemText(item: Printed, margin: string): string {
  if (!isBlock(item)) return `- ${typeof item === 'string' ? item : inBrackets(item)}`;
  const inner = `${margin}  `;
  return `- ${isPrintedList(item) ? item.map((each) => itemText(each, inner)).join(inner) : item.entries.map((entry) => entryText(entry, inner)).join(inner)}`;
}

/** `margin` leads to the key's column. */
export function afterColon(value: Printed, margin: string): string {
  if (typeof value === 'string') return ` ${value}`;
  if (isPrintedList(value)) return value.map((item) => margin + itemText(item, margin)).join('') || ' []';
  return value.entries.map((entry) => `${margin}  ${entryText(entry, `${margin}  `)}`).join('') || ' ';
}

const isPrintedList = (value: Printed): value is readonly Printed[] => Array.isArray(value);
const isBlock = (value: Printed): value is Exclude<Printed, string> =>
  typeof value !== 'string' && (isPrintedList(value) ? value : value.entries).length > 0;

/** A node of `text`, to be laid out again at the same depth. */
export function asWritten(text: string, node: AssetNode): Printed {
  if (node.kind === 'scalar' || node.flow) return text.slice(node.start, node.end).replace(/\r\n?/g, '\n');
  if (node.kind === 'list') return node.items.map((item) => asWritten(text, item));
  return { entries: node.entries.map(([key, value]) => [key, asWritten(text, value)]) };
}

/** In place of a value that stands on its key's line. */
export function overValue(text: string, { start, end }: Span, printed: string): Splice {
  // An empty value may have lost the space after its colon, or have a comment straight after it.
  const before = start === end && /[:-]/.test(text.charAt(start - 1)) ? ' ' : '';
  const after = start === end && text[end] === '#' ? ' ' : '';
  return { start, end, text: before + printed + after };
}

/** In place of `node`, which is a value of `parent`, whatever the form of either. */
export function overChild(text: string, parent: YamlMapping | Sequence, node: AssetNode, value: Printed): Splice {
  if (parent.flow) return overValue(text, node, inBrackets(value));
  const { end } = node;
  if (parent.kind === 'list') {
    const start = parent.dashes[parent.items.indexOf(node)] ?? node.start;
    return { start, end, text: itemText(value, marginAt(text, start)) };
  }
  const lead = parent.entries.find(([, child]) => child === node)?.[2] ?? node;
  if (typeof value === 'string' && !/[\r\n]/.test(text.slice(lead.end, node.start)))
    return overValue(text, node, value);
  return { start: lead.end, end, text: afterColon(value, marginAt(text, lead.start)) };
}

/** A field on a new line, below the one on which `after` lies. */
export function newEntry(text: string, map: YamlMapping, after: number, entry: PrintedEntry): Splice {
  const start = after + text.slice(after).search(/[\r\n]|$/);
  const margin = marginAt(text, map.start);
  return { start, end: start, text: margin + entryText(entry, margin) };
}

/** Of any entry but the first. */
export const withoutEntry = ({ entries }: YamlMapping, key: string): Splice[] =>
  entries.flatMap(([name, { end }], at) =>
    name === key ? { start: entries[at - 1]?.[1].end ?? end, end, text: '' } : [],
  );

/** A list's items in a new order: the place that one had, whose text is kept, or a new one. It takes over `splices` inside them. */
export function overItems(
  text: string,
  list: Sequence,
  items: readonly (number | Printed)[],
  splices: Splice[],
): Splice {
  const margin = marginAt(text, list.start);
  // A comment after an item goes with it.
  const endOf = (offset: number): number => offset + text.slice(offset, offset + 1000).search(/[\r\n]|$/);
  const end = endOf(list.end);
  const inside = splices.filter(({ start }) => start >= list.start && start <= end);
  const outside = splices.filter(({ start }) => start < list.start || start > end);
  splices.length = 0;
  for (const splice of outside) splices.push(splice);
  const texts = items.map((item) => {
    if (typeof item !== 'number') return itemText(item, margin);
    const span = { start: list.dashes[item] ?? 0, end: endOf(list.items[item]?.end ?? 0) };
    return spliced(
      text,
      inside.filter(({ start }) => start >= span.start && start <= span.end),
      span,
    );
  });
  return { start: list.start, end, text: texts.join(margin) };
}

/** No two splices may overlap. */
export function spliced(text: string, splices: readonly Splice[], span: Span = { start: 0, end: text.length }): string {
  // Additions come after a change to the last value, even when that is empty and so starts at the same place.
  const depthOf = (splice: Splice): number =>
    splice.start === splice.end ? (/^[\r\n]+( *)/.exec(splice.text)?.[1]?.length ?? 1000) : 1000;
  let [result, at] = ['', span.start];
  for (const splice of splices.toSorted((one, other) => one.start - other.start || depthOf(other) - depthOf(one))) {
    result += text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return result + text.slice(at, span.end);
}
