// A schema's formula columns, compiled: the names that each can use, and what each reads.
import { Failure } from '../../base/failure';
import { printInline } from '../../base/json/print';
import { asList, asObject, isList, own, valueAt, type Json } from '../../base/json/value';
import { limits } from '../../base/limits';
import { joinTexts, text, verbatim, type Text } from '../../base/text';
import { compileExpression, type Compiled } from '../../rules/expression/compile';
import { giveUp, itemsIn, joinItems, noResult, tidy } from '../../rules/expression/values';
import type { Member, Scope, Term, Type, Value } from '../../rules/expression/values';
import { typeOf, type Column, type Shape } from '../../schema/column';
import type { Kind } from '../../schema/kind';
import { plainTable, type Schema } from '../../schema/schema';
import type { Table } from '../../schema/table';
import { choiceName } from '../../schema/types/choice';
import { classKey, type ObjectOptions } from '../../schema/types/objects';
import { gameMessages } from '../../storage/game/messages';
import { boundStorageOf, gameSourceOf } from '../../storage/game/source';
import { familyOf } from '../../storage/game/tables';
import { isUnreadable, type Entry } from '../entry';
import { measuresOf } from '../measures';

/** One round of computing, over one version of the records. */
export interface Pass {
  find(kind: Kind, id: string): Entry | undefined;
  /** So that a formula which others read many times is worked out once for each record. */
  results: Map<Column, Map<object, Value>>;
}

export type FormulaColumn = Column & { type: 'formula' };
export type ColumnFormula = Compiled<Pass> & { table: Table; column: FormulaColumn };

export const isFormula = (column: Column): column is FormulaColumn => column.type === 'formula';

const messages = {
  cycle: (names: Text) => text(`It depends on itself: ${names.en}.`, `수식이 자기 자신에 의존합니다: ${names.ko}`),
  faulty: (name: Text) => text(`The formula of ${name.en} has an error.`, `${name.ko} 수식에 오류가 있습니다.`),
  tooDeep: text(
    `More than ${limits.nesting} formulas depend on one another in a row.`,
    `수식이 ${limits.nesting}개보다 많이 이어져 있습니다.`,
  ),
};

/** How a formula sees the values of a column. */
interface View extends Type<Pass> {
  see: (value: Json, pass: Pass) => Value;
}

const asItIs = (value: Json): Value => value ?? undefined;

/** A table's scope is only ever given that table's entries. */
const asEntry = (record: object): Entry => record as Entry;

const memberOf = ({ key, name, was }: Column, term: () => Term<Pass>): Member<Pass> => ({ key, name, was, term });

const numbersAt = (name: Text, keys: readonly string[]): View => ({
  of: {
    name,
    members: keys.map((key, at) => ({
      key,
      name: verbatim(key),
      term: () => ({ of: 'number', read: (record) => Number(valueAt(asList(record), [at]) ?? 0) }),
    })),
  },
  see: (value) => (isList(value) ? value : [value]),
});

const tablesOfClasses = ({ tables }: Schema, classes: readonly string[]): Table[] =>
  tables.filter((table) => {
    const { game } = boundStorageOf(table) ?? {};
    return game && table.from && familyOf(game, table.from).classes.some((name) => classes.includes(name));
  });

export class Formulas {
  private readonly scopes = new Map<Kind, Scope<Pass>>();
  private readonly compiled = new Map<Column, ColumnFormula>();
  /** Those being compiled, each for the sake of the one before. */
  private readonly waiting: { table: Table; column: Column }[] = [];
  private readonly cycles = new Map<Column, Text>();
  /** The tables whose records each formula looks up, itself or through other formulas. */
  private readonly lookups = new Map<Column, Set<Kind>>();

  constructor(private readonly schema: Schema) {}

  scopeOf(kind: Kind): Scope<Pass> {
    const known = this.scopes.get(kind);
    if (known) return known;
    const table = this.schema.byId.get(kind) ?? plainTable(kind);
    const isFree = ({ key }: { key: string }): boolean =>
      !table.columns.some((column) => column.key === key || column.was?.includes(key));
    const members = [
      ...table.columns.map((column) => memberOf(column, () => this.fieldTerm(table, column))),
      ...measuresOf(table)
        .filter(isFree)
        .map(({ key, name, read }): Member<Pass> => {
          return { key, name, term: () => ({ of: 'number', read: (record) => read(asEntry(record)) }) };
        }),
    ];
    const scope = { name: table.name, members, idOf: (record: object) => asEntry(record).id };
    this.scopes.set(kind, scope);
    return scope;
  }

  of(table: Table, column: FormulaColumn): ColumnFormula {
    const known = this.compiled.get(column);
    if (known) return known;
    this.lookups.set(column, new Set());
    this.waiting.push({ table, column });
    const formula = { ...compileExpression(column.formula, this.scopeOf(table.id), true), table, column };
    this.waiting.pop();
    this.compiled.set(column, formula);
    return formula;
  }

  in(table: Table): ColumnFormula[] {
    return table.columns.filter(isFormula).map((column) => this.of(table, column));
  }

  all(): ColumnFormula[] {
    return this.schema.tables.flatMap((table) => this.in(table));
  }

  /** The tables whose records a table's formulas look up. */
  readBy(table: Table): Kind[] {
    return [...new Set(this.in(table).flatMap(({ column }) => [...(this.lookups.get(column) ?? [])]))];
  }

  private noteLookup(kind: Kind): void {
    const reader = this.waiting.at(-1);
    if (reader) this.lookups.get(reader.column)?.add(kind);
  }

  /** Finds the game's record that a link names, in one of these tables. */
  private follower(tables: readonly Table[]): (link: string, pass: Pass) => Entry {
    for (const { id } of tables) this.noteLookup(id);
    return (link, pass) =>
      tables.flatMap((table) => pass.find(table.id, gameSourceOf(table)?.idMarked({ $file: link }) ?? '') ?? [])[0] ??
      giveUp();
  }

  private membersOf(columns: readonly Column[]): Member<Pass>[] {
    return columns.map((column) =>
      memberOf(column, () => this.termOf(column, (record) => own(asObject(record), column.key))),
    );
  }

  /** It has the properties of all its classes, whether it stands in the record or in a file of its own. */
  private objectView({ classes, columnsOf, varies, orFile }: ObjectOptions, name: Text): View {
    const choices = classes.map((value) => ({ value }));
    const all: Column[] = [
      ...(varies ? [{ key: classKey, name: gameMessages.class, type: 'choice' as const, choices }] : []),
      ...classes.flatMap((each) => columnsOf?.(each) ?? []),
    ];
    const columns = all.filter((column) => all.find(({ key }) => key === column.key) === column);
    const follow = this.follower(orFile ? tablesOfClasses(this.schema, classes) : []);
    return {
      of: { name, members: this.membersOf(columns) },
      see(value, pass) {
        if (typeof value !== 'string') return asItIs(value);
        const { table, raw } = follow(value, pass);
        return gameSourceOf(table)?.valuesOf(raw);
      },
    };
  }

  private view(shape: Shape, name: Text): View {
    const type = typeOf(shape);
    if (shape.type === 'object') return this.objectView(shape, name);
    if (shape.type === 'file') {
      const [table, other] = tablesOfClasses(this.schema, shape.classes ?? []);
      // One that can lead anywhere is its path.
      if (!table || other) return { of: 'text', see: asItIs };
      const follow = this.follower([table]);
      return {
        of: this.scopeOf(table.id),
        see: (link, pass) => (typeof link === 'string' ? follow(link, pass) : undefined),
      };
    }
    if (shape.type === 'reference') {
      this.noteLookup(shape.to);
      const { to, special = [] } = shape;
      const isSpecial = (id: Json): boolean => special.some(({ value }) => value === id);
      return {
        of: this.scopeOf(to),
        see: (id, pass) =>
          (typeof id === 'string' ? pass.find(to, id) : undefined) ?? (isSpecial(id) ? undefined : giveUp()),
      };
    }
    if (shape.type === 'list') {
      const { see, ...item } = this.view(shape.of, name);
      return { ...item, isList: true, see: (items, pass) => asList(items).flatMap((each) => itemsIn(see(each, pass))) };
    }
    if (shape.type === 'record') return { of: { name, members: this.membersOf(shape.columns) }, see: asItIs };
    if (shape.type === 'choice' || shape.type === 'choices') {
      const choices = shape.choices.map((choice) => ({ key: choice.value, name: choiceName(choice), was: choice.was }));
      return { of: 'text', isList: shape.type === 'choices', choices, see: asItIs };
    }
    if (shape.type === 'boolean') return { of: 'boolean', see: asItIs };
    if (shape.type === 'range') return numbersAt(name, ['min', 'max']);
    if (shape.type === 'vector') return numbersAt(name, ['x', 'y', 'z', 'w'].slice(0, shape.size ?? 2));
    // Dice rank by their mean.
    if (type.rank) return { of: 'number', see: (value) => type.rank?.(value, shape) };
    // Effects and their like can only be counted.
    if (isList(type.blank)) return { of: { name, members: [] }, isList: true, see: asItIs };
    return { of: 'text', see: (value) => (typeof value === 'string' ? value : printInline(value)) };
  }

  private termOf(column: Column, valueIn: (record: object) => Json | undefined): Term<Pass> {
    const { see, ...type } = this.view(column, column.name);
    const nothing = type.isList ? [] : undefined;
    return {
      ...type,
      read(record, pass) {
        const value = valueIn(record);
        return value === undefined ? nothing : see(value, pass);
      },
    };
  }

  private fieldTerm(table: Table, column: Column): Term<Pass> {
    if (isFormula(column)) return this.formulaTerm(table, column);
    // A field that cannot be read holds its default, from which nothing should be computed.
    return this.termOf(column, (record) =>
      isUnreadable(asEntry(record), column.key) ? giveUp() : own(asEntry(record).fields, column.key),
    );
  }

  private noteCycle(from: number): void {
    const loop = this.waiting.slice(from);
    for (const [at, first] of loop.entries()) {
      const names = [...loop.slice(at), ...loop.slice(0, at + 1)].map(({ table, column }) =>
        table === first.table ? column.name : joinTexts([table.name, column.name], '.'),
      );
      this.cycles.set(first.column, messages.cycle(joinTexts(names, ' → ')));
    }
  }

  private formulaTerm(table: Table, column: FormulaColumn): Term<Pass> {
    const reader = this.waiting.at(-1)?.column;
    const place = this.waiting.findIndex((each) => each.column === column);
    if (place >= 0) this.noteCycle(place);
    if (this.waiting.length > limits.nesting) throw new Failure('invalid', messages.tooDeep);
    const term = place >= 0 ? undefined : this.of(table, column).term;
    if (!term) {
      const cycle = reader && this.cycles.has(column) ? this.cycles.get(reader) : undefined;
      throw new Failure('invalid', cycle ?? messages.faulty(column.name));
    }
    for (const kind of this.lookups.get(column) ?? []) this.noteLookup(kind);
    return {
      ...term,
      read(record, pass) {
        const results = pass.results.get(column) ?? new Map<object, Value>();
        if (!results.has(record)) pass.results.set(column, results.set(record, attempt(term.read, record, pass)));
        const result = results.get(record);
        return result === noResult ? giveUp() : result;
      },
    };
  }
}

function attempt(read: Term<Pass>['read'], record: object, pass: Pass): Value {
  try {
    return read(record, pass);
  } catch (error) {
    if (error !== noResult) throw error;
    return noResult;
  }
}

/** What its cell holds. A faulty formula, or one with no result for this record, leaves it empty. */
export function resultOf({ term }: ColumnFormula, entry: Entry, pass: Pass): number | string | boolean | undefined {
  if (!term) return undefined;
  const value = attempt(term.isList ? (...given) => joinItems(term.read(...given)) : term.read, entry, pass);
  return typeof value === 'object' || value === '' ? undefined : typeof value === 'number' ? tidy(value) : value;
}

const known = new WeakMap<Schema, Formulas>();

export function formulasOf(schema: Schema): Formulas {
  const formulas = known.get(schema) ?? new Formulas(schema);
  known.set(schema, formulas);
  return formulas;
}

/** Whether the column is a formula whose results are numbers. */
export function givesNumber(schema: Schema, table: Table, column: Column): boolean {
  const term = isFormula(column) ? formulasOf(schema).of(table, column).term : undefined;
  return term?.of === 'number' && !term.isList;
}

/** Those keys, and the keys that the formulas among them name, however remotely. */
export function withFormulaInputs(schema: Schema, table: Table, keys: readonly string[]): string[] {
  const [formulas, found] = [formulasOf(schema).in(table), new Set(keys)];
  for (const key of found)
    for (const mention of formulas.find(({ column }) => column.key === key)?.mentions ?? [])
      if ('spelling' in mention) found.add(mention.spelling.replace(/^\[(.*)\]$/, '$1'));
  return [...found];
}
