// What a table can be filtered by: its columns, and the choices and references inside its nested records.
import { printInline } from '#shared/base/json/print';
import { asList, asObject, own, type Json } from '#shared/base/json/value';
import { joinTexts, type Text } from '#shared/base/text';
import { hasPart, isDeck, isEmpty, typeOf, type Column, type Shape } from '#shared/schema/column';
import type { Table } from '#shared/schema/table';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { keepsColumn } from './own-columns';

export interface Facet {
  /** In a view's filters. For a column, it is the column's key. */
  key: string;
  label: Text;
  shape: Shape;
  /** The values under which it finds the record. */
  valuesOf(entry: Entry): string[];
}

/** The value of a record that has none, and that of one whose value is not of a sort to be listed. */
export const [empty, filled] = ['', '\nfilled'];

const isListed = (shape: Shape): boolean =>
  shape.type === 'list' ? isListed(shape.of) : typeOf(shape).facets !== undefined;

function valuesIn(shape: Shape, value: Json | undefined): string[] {
  if (value === undefined || isEmpty(value)) return [];
  if (isListed(shape)) return typeOf(shape).facets?.(value, shape) ?? [];
  const isPlain = typeof value === 'boolean' || (typeof value === 'number' && shape.type !== 'dice');
  return [isPlain ? printInline(value) : filled];
}

type Reader = (entry: Entry) => readonly (Json | undefined)[];

function facetsIn(shape: Shape, key: string, label: Text, read: Reader): Facet[] {
  const valuesOf = (entry: Entry): string[] => {
    const held = read(entry);
    // Nearly always there is one, and `flatMap` is slow for every cell of a large table.
    const values = held.length === 1 ? valuesIn(shape, held[0]) : held.flatMap((value) => valuesIn(shape, value));
    return values.length > 0 ? values : [empty];
  };
  return [{ key, label, shape, valuesOf }, ...innerFacets(shape, key, label, read)];
}

function innerFacets(shape: Shape, key: string, label: Text, read: Reader): Facet[] {
  if (shape.type === 'list') return innerFacets(shape.of, key, label, (entry) => read(entry).flatMap(asList));
  if (shape.type !== 'record') return [];
  return shape.columns
    .filter((column) => hasPart(column, isListed))
    .flatMap((column) =>
      facetsIn(column, `${key}\n${column.key}`, joinTexts([label, column.name], ' › '), (entry) =>
        read(entry).map((value) => own(asObject(value), column.key)),
      ),
    );
}

/** Of the built-in columns, which are many, only those that sort records into kinds. */
function isWorthIt(table: Table, column: Column): boolean {
  if (column.type === 'id' || column.key === table.title) return false;
  return !keepsColumn(table, column.key) || column.key === 'cost' || (isListed(column) && !isDeck(column));
}

const known = new WeakMap<Table, readonly Facet[]>();

export function facetsOf(table: Table): readonly Facet[] {
  const facets =
    known.get(table) ??
    table.columns
      .filter((column) => isWorthIt(table, column))
      .flatMap((column) => facetsIn(column, column.key, column.name, (entry) => [fieldValue(entry, column.key)]));
  known.set(table, facets);
  return facets;
}

/** Either end may be open. */
export interface NumberSpan {
  from?: number;
  to?: number;
}

const spanMark = '\nspan ';
export const spanValue = ({ from, to }: NumberSpan): string => `${spanMark}${from ?? ''}~${to ?? ''}`;

export function spanIn(value: string | undefined): NumberSpan | undefined {
  if (!value?.startsWith(spanMark)) return undefined;
  const [from, to] = value.slice(spanMark.length).split('~');
  return { from: from ? Number(from) : undefined, to: to ? Number(to) : undefined };
}

/** The filters that are on. One whose column has gone is off, since nothing on screen would say why rows are missing. */
export const filtersOn = (table: Table, filters: Readonly<Record<string, readonly string[]>>) =>
  facetsOf(table).flatMap((facet) => {
    const wanted = Object.hasOwn(filters, facet.key) ? filters[facet.key] : undefined;
    return wanted && wanted.length > 0 ? { facet, wanted } : [];
  });

export function matcherOf(facet: Facet, wanted: readonly string[]): (entry: Entry) => boolean {
  const span = spanIn(wanted[0]);
  const { from = -Infinity, to = Infinity } = span ?? {};
  const isWanted = (value: string): boolean =>
    span ? value !== empty && Number(value) >= from && Number(value) <= to : wanted.includes(value);
  return (entry) => facet.valuesOf(entry).some(isWanted);
}
