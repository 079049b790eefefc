// A block's rows as records. Each cell is read by its column's type, and entered in the ledger.
import { Failure } from '../../../base/failure';
import { asList, asObject, type Json, type JsonObject } from '../../../base/json/value';
import { limits } from '../../../base/limits';
import type { Text } from '../../../base/text';
import { defaultOf, type Column } from '../../../schema/column';
import type { Entry } from '../../../workspace/entry';
import { holderOfId } from '../../../workspace/lookup';
import type { Workspace } from '../../../workspace/workspace';
import { Matcher } from '../../import/match';
import type { ImportedRecord } from '../../import/reading';
import type { Destination } from '../../import/sheet-reading';
import type { Row } from '../grid';
import { effectsColumnOf } from '../headers';
import { isTeamColumn } from '../layout';
import { sheetMessages as messages } from '../messages';
import type { BoundColumns } from './bind-columns';
import { headerAt, type Block } from './blocks';
import { isOddCost, partsOfCell } from './cell-parts';
import { mappedCell } from './choice-values';
import { storedColumnOf } from './destinations';
import { isBlankCell } from './effects-cell';
import type { Ledger, SheetCell } from './ledger';
import { matchRows, renameWarning, type RowMatch } from './match-rows';
import { typedReader } from './read-cell';
import { readerNotes, reasons } from './reasons';
import { labelsOf } from './remembered';
import { rowGroups, type RowGroup } from './row-groups';
import { givesEffects, type EffectsReader } from './row-effects';
import { hasUpgrades } from './wording';

export interface RowsContext extends BoundColumns {
  workspace: Workspace;
  /** With the records that the import adds, which cells may name. */
  ahead: Workspace;
  block: Block;
  destinations: readonly Destination[];
  ledger: Ledger;
  /** The columns that are keys which the table lacks, and whether their cells are as the records hold them. */
  strays: ReadonlyMap<number, boolean>;
  effects: EffectsReader;
  /** A record's cell as it would be exported. */
  textOf: (entry: Entry, column: Column) => string;
  /** What a heading says of every row, such as its pool. A cell that says otherwise wins. */
  given?: JsonObject;
  /** The same, for new records only. */
  defaults?: JsonObject;
  namesOnly?: boolean;
}

export const namingKeys = ['id', 'name', 'nameKo', 'pool'];
export const plainBreaks = (cell: string): string => (cell.includes('\r') ? cell.replace(/\r\n?/g, '\n') : cell);

export class RowReader {
  private readonly readers = new Map<string, ReturnType<typeof typedReader>>();
  private readonly hasIds: boolean;
  private readonly effectsKey: string | undefined;

  constructor(private readonly context: RowsContext) {
    this.hasIds = context.columns.some((column) => column?.key === 'id');
    this.effectsKey = effectsColumnOf(context.table)?.key;
  }

  records(): ImportedRecord[] {
    const { ledger, table, block, columns, destinations, given = {} } = this.context;
    const namesRows = columns.some((column) => namingKeys.includes(column?.key ?? ''));
    const continuing = {
      feedsEffects: (at: number) => this.feedsEffects(at),
      repeatsCells: this.hasIds && destinations.some(({ to }) => to === 'dice'),
    };
    const groups = rowGroups(block, ledger, namesRows && this.effectsKey !== undefined ? continuing : undefined);
    const matches = this.matches(groups.map(({ row }) => row));
    return groups.flatMap((group): ImportedRecord[] => {
      const { row } = group;
      const match = matches.get(row) ?? {};
      try {
        if ('fault' in match) throw new Failure('invalid', match.fault);
        const own = this.valuesOf(group, match.before);
        const values = {
          ...own,
          ...Object.fromEntries(Object.entries(given).filter(([key]) => (own[key] ?? null) === null)),
        };
        const defaults = isOnCaster(own, row) ? { ...this.context.defaults, range: [0, 0] } : this.context.defaults;
        return [
          {
            kind: table.id,
            id: match.id,
            isNew: row.id === null || undefined,
            values,
            defaults,
            texts: group.others.length === 0 ? this.textsOf(row) : undefined,
            place: { ...block.place, line: row.line },
          },
        ];
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        ledger.fail([row, ...group.others], error.text);
        return [];
      }
    });
  }

  /** The cells that an export could not word as they are: rules text, what stands beside it, and a cost in words. */
  private textsOf({ cells, untouched = [] }: Row): ImportedRecord['texts'] {
    const { destinations, block, columns } = this.context;
    const isWorded = (at: number): boolean =>
      this.feedsEffects(at) ||
      columns[at]?.key === 'keywords' ||
      (columns[at]?.key === 'cost' && !/^(?:\d+|X)$/.test(cells[at] ?? ''));
    const worded = [...destinations.keys()].filter(isWorded);
    const hasText = worded.some(
      (at) => ['rules', 'column'].includes(destinations[at]?.to ?? '') && this.feedsEffects(at),
    );
    if (!hasText || block.rows.length > limits.rememberedTexts || worded.every((at) => untouched.includes(at)))
      return undefined;
    const labels = labelsOf(block.headers);
    return Object.fromEntries(worded.map((at) => [labels[at] ?? '', plainBreaks(cells[at] ?? '')]));
  }

  private feedsEffects(at: number): boolean {
    const destination = this.context.destinations[at];
    return this.effectsKey !== undefined && destination !== undefined && givesEffects(destination, this.effectsKey);
  }

  /** Our tables' records are found as for any other source, by id or by name. */
  private matches(rows: readonly Row[]): Map<Row, RowMatch | { id?: string; before?: Entry }> {
    const { workspace, table, columns, textOf, ledger, block, defaults, given } = this.context;
    if (!table.role) {
      const bound = columns.map((column, at) =>
        this.context.isNew[at] && workspace.schema.byId.has(table.id) ? undefined : column,
      );
      const matches = matchRows(workspace, table, rows, bound, textOf);
      const warning = renameWarning(workspace, table, bound, matches, textOf);
      if (warning) ledger.note(warning);
      return matches;
    }
    const naming = columns.flatMap((column, at) => (column && namingKeys.includes(column.key) ? { column, at } : []));
    const idAt = columns.findIndex((column) => column?.key === 'id');
    const stubs = rows.map((row) => {
      const values: Record<string, Json | undefined> = { ...given };
      for (const { column, at } of naming.filter((each) => each.at !== idAt))
        orNothing(() =>
          Object.assign(
            values,
            this.read(column, row.cells[at] ?? '', at, () => undefined),
          ),
        );
      return {
        kind: table.id,
        id: row.id ?? (row.cells[idAt]?.normalize('NFC').trim() || undefined),
        values,
        defaults,
        place: block.place,
      };
    });
    const matcher = new Matcher(workspace, stubs);
    const found = stubs.map((stub, at) => {
      if (rows[at]?.id !== null) return { id: stub.id, before: orNothing(() => matcher.subjectOf(stub))?.before };
      return { id: holderOfId(workspace, table.id, stub.id ?? '') ? undefined : stub.id, before: undefined };
    });
    // In a sheet of changes, an id that nothing has is a slip.
    const isOfChanges =
      naming.length === 1 && idAt >= 0 && found.filter(({ before }) => before).length * 2 > found.length;
    return new Map(
      rows.map((row, at) => {
        const match = found[at] ?? { id: undefined, before: undefined };
        return [row, isOfChanges && !match.before && match.id ? { fault: reasons.unknownId(match.id) } : match];
      }),
    );
  }

  private read(column: Column, cell: string, at: number, note: (cause: Text) => void): JsonObject {
    const { ahead, table, block } = this.context;
    const reader = this.readers.get(column.key) ?? typedReader(ahead, table, column, this.hasIds);
    this.readers.set(column.key, reader);
    return reader(mappedCell(column, cell, block.correction.values?.[at]), note);
  }

  /** Throws a `Failure` if a cell that the sandbox reads does not fit, since the record would then play wrongly. */
  private valuesOf({ row, added }: RowGroup, before: Entry | undefined): JsonObject {
    const { block, destinations, columns, table, ledger, effects, textOf, isNew, ahead } = this.context;
    const cellAt = (at: number): string | undefined => row.cells[at] ?? (block.mayBeCutShort ? undefined : '');
    const [blank, implied, filled]: [JsonObject, JsonObject, JsonObject] = [{}, {}, {}];
    const effectCells: SheetCell[] = [];
    // Text in several cells is read as one, and so are amounts with their counts.
    const isFigure = (at: number): boolean => ['effect', 'hits', 'turns'].includes(destinations[at]?.to ?? '');
    const isEdited = (at: number): boolean => this.feedsEffects(at) && !row.untouched?.includes(at);
    const isRead = (at: number): boolean =>
      destinations.some(({ to }, other) => isEdited(other) && (to === 'turns' || isFigure(other) === isFigure(at)));
    let radius: string | undefined;
    const note = (cause: Text): void => ledger.note(cause, row);

    destinations.forEach((destination, at) => {
      const [text, column, header] = [cellAt(at), columns[at], headerAt(block, at)];
      if (text === undefined || (this.context.namesOnly && !namingKeys.includes(column?.key ?? ''))) return;
      const cell = { row, at, text };
      if (destination.to === 'ignore' && !this.context.strays.get(at))
        return ledger.leave(cell, reasons.ignoredColumn(header));
      ledger.take(cell);
      const isUntouched = row.untouched?.includes(at) === true;
      const isOwn = column !== undefined && isTeamColumn(table, column);
      if (row.errors?.includes(at) && !isUntouched && !column?.readOnly) {
        if (!isOwn) throw new Failure('invalid', messages.cellError(header, text));
        return ledger.refuse(cell, messages.cellError(header, text));
      }
      if (this.feedsEffects(at) && isRead(at)) effectCells.push(cell);
      if (this.feedsEffects(at) || !column || column.key === 'id' || isUntouched) return;
      // What was exported and not touched is no edit, even if the record holds something that its column does not take.
      const isAsHeld =
        before !== undefined && !isNew[at] && !('end' in destination) && plainBreaks(text) === textOf(before, column);
      if (column.readOnly) return isAsHeld ? undefined : ledger.leave(cell, reasons.readOnly(header));
      if (
        isAsHeld &&
        !column.inferred &&
        !(table.role && namingKeys.includes(column.key)) &&
        !this.mayBeImplied(column)
      )
        return;
      const isCost = column.xKey !== undefined && !isOwn;
      if (isCost && isOddCost(text)) {
        if (!before) Object.assign(implied, { state: 'draft' });
        return ledger.refuse(cell, reasons.oddCost(header, text, !before));
      }
      if (isCost && hasUpgrades(text)) note(readerNotes.upgrades);
      if (isCost && !before && isBlankCell(text)) note(readerNotes.noCost(Number(defaultOf(column))));
      try {
        const {
          own,
          radius: said,
          ...parts
        } = isOwn ? { own: text, radius: undefined } : partsOfCell(ahead, column.key, this.withOtherEnd(cell, before));
        radius ??= said;
        for (const [key, part] of Object.entries<string | undefined>(parts)) {
          const other = storedColumnOf(table, key);
          if (other && part !== undefined) Object.assign(implied, this.read(other, part, -1, note));
        }
        const values = this.read(column, own, at, note);
        const isEmpty = isBlankCell(own) || Object.values(values).every((value) => value === null);
        Object.assign(isEmpty ? blank : filled, values);
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        if (isAsHeld) return;
        if (!isOwn) throw new Failure('invalid', messages.inColumn(header, error.text));
        ledger.refuse(cell, messages.unfitCell(header, text, error.text));
      }
    });
    const parts = [blank, effects.read([...effectCells, ...added], before, radius), implied, filled];
    const values = parts.reduce((all, part) => ({ ...all, ...part }));
    // The text, the cost and a column of their own may each give some.
    const keywords = this.effectsKey ? parts.flatMap((part) => asList(part.keywords)) : [];
    return keywords.length > 0 ? { ...values, keywords: [...new Set(keywords)] } : values;
  }

  /** Text may set it too, as "Exhaust" does, and a cell of its own has the last word. */
  private mayBeImplied(column: Column): boolean {
    return this.effectsKey !== undefined && !isTeamColumn(this.context.table, column);
  }

  /** One end of a range is read together with the other, from its own column or else from the record. */
  private withOtherEnd({ row, at, text }: SheetCell, before: Entry | undefined): string {
    const { destinations } = this.context;
    const own = destinations[at];
    if (own?.to !== 'column' || !own.end) return text;
    const endOf = (end: 'min' | 'max'): string => {
      const cell =
        row.cells[
          destinations.findIndex((other) => other.to === 'column' && other.key === own.key && other.end === end)
        ];
      const held = asList(before?.fields[own.key])[end === 'min' ? 0 : 1];
      return cell === undefined && typeof held === 'number'
        ? String(held)
        : isBlankCell(cell)
          ? ''
          : (cell ?? '').trim();
    };
    return [endOf('min'), endOf('max')].filter(Boolean).join('~');
  }
}

function orNothing<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** With no range or target given, "Gain 5 Block" would otherwise reach for a neighbour. */
function isOnCaster({ effects, range, target }: JsonObject, { cells }: Row): boolean {
  const types = ['SHIELD', 'DRAW', ...(cells.some((cell) => /\bgain|얻|획득/i.test(cell)) ? ['BUFF'] : [])];
  const isOwn = (effect: Json): boolean => types.some((type) => type === asObject(effect).type);
  return !range && (target === 'self' || (!target && asList(effects).length > 0 && asList(effects).every(isOwn)));
}
