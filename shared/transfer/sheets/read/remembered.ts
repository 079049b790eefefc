// What a person chose for a source is kept in the manifest, and holds for that source alone.
import { z } from 'zod';
import { asObject, valueAt, type JsonObject } from '../../../base/json/value';
import { manifestFile } from '../../../base/paths';
import type { Workspace } from '../../../workspace/workspace';
import type { Reading } from '../../import/reading';
import { correctionSchema, destinationSchema, type Correction } from '../../import/sheet-reading';
import { placeText } from '../../import/words';
import { foldHeader } from '../headers';
import type { Block } from './blocks';

const path = ['mappings', 'sheets'];

/** As a correction, with columns by their labels, since she may move them. */
const sourceSchema = correctionSchema.pick({ values: true, words: true, turns: true }).extend({
  table: z.string(),
  headers: z.array(z.string()),
  columns: z.record(z.string(), destinationSchema).optional(),
});

/** The headers, with `#2` after the second of two that are alike. */
export function labelsOf(headers: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return headers.map((header, at) => {
    const count = (counts.get(foldHeader(header)) ?? 0) + 1;
    counts.set(foldHeader(header), count);
    return header === '' ? `Column ${at + 1}` : count > 1 ? `${header}#${count}` : header;
  });
}

export const foldLabel = (label: string): string => foldHeader(label) || label;

const sourceName = ({ place }: Block): string =>
  placeText({ file: place.file.replace(/^.*\//, ''), sheet: place.sheet }).normalize('NFC');

const storedSources = (workspace: Workspace): JsonObject =>
  asObject(valueAt(workspace.files.get(manifestFile)?.document, path));

/** A source is known by its headers. Under the same name, it may have gained or lost a few that nothing was said of. */
export function rememberedFor(
  workspace: Workspace,
  block: Block,
): { name: string; correction: Correction } | undefined {
  const labels = labelsOf(block.headers).map(foldLabel);
  const byNumber = <Value>(byLabel: Record<string, Value> = {}) =>
    Object.fromEntries(Object.entries(byLabel).map(([label, value]) => [labels.indexOf(foldLabel(label)), value]));
  const found = Object.entries(storedSources(workspace)).flatMap(([name, stored]) => {
    const { data } = sourceSchema.safeParse(stored);
    if (!data) return [];
    const { headers, ...said } = data;
    const shared = headers.filter((header) => labels.includes(foldLabel(header))).length;
    const likeness = shared / (labels.length + headers.length - shared);
    const correction = { ...said, columns: byNumber(said.columns), values: byNumber(said.values) };
    const isSame = name === sourceName(block) && likeness >= 0.6 && !('-1' in correction.columns);
    return isSame || likeness === 1 ? [{ name, correction }] : [];
  });
  return found.find(({ name }) => name === sourceName(block)) ?? found[0];
}

/** `correction` has all that was chosen, now and before. */
export function rememberingMappings(
  workspace: Workspace,
  block: Block,
  table: string,
  correction: Correction,
): Reading['settings'] {
  const labels = labelsOf(block.headers);
  const byLabel = <Value>(byNumber: Record<string, Value> = {}): Record<string, Value> =>
    Object.fromEntries(
      labels.flatMap((label, at) => (byNumber[at] === undefined ? [] : [[label, byNumber[at]] as const])),
    );
  const { columns, values, words = {}, turns = {} } = correction;
  const said = Object.entries({ columns: byLabel(columns), values: byLabel(values), words, turns }).filter(
    ([, choices]) => Object.keys(choices).length > 0,
  );
  if (block.headerRows.length === 0 || (said.length === 0 && !block.correction.table)) return [];
  let name = rememberedFor(workspace, block)?.name;
  for (let number = 1; name === undefined; number++) {
    const free = number === 1 ? sourceName(block) : `${sourceName(block)} ${number}`;
    if (!Object.hasOwn(storedSources(workspace), free)) name = free;
  }
  return [{ path: [...path, name], value: { table, headers: labels, ...Object.fromEntries(said) } }];
}
