// What is settled about a block before anything is guessed: by a person, now or earlier, or by the export that it is.
import { snakeCase } from '../../../base/ids';
import { sameJson } from '../../../base/json/value';
import type { Table } from '../../../schema/table';
import { holderOfId, lookUp } from '../../../workspace/lookup';
import { strayKeysIn } from '../../../workspace/stray-keys';
import { entriesOf, type Workspace } from '../../../workspace/workspace';
import { layoutIn } from '../../import/sheet-layout';
import { corrected, goesTo, type Correction, type Destination } from '../../import/sheet-reading';
import { strayCell } from '../cell-text';
import type { Known } from '../columns';
import { effectsColumnOf, foldHeader } from '../headers';
import { headerAt, type Block } from './blocks';
import { destinationNamed, storedColumnOf } from './destinations';
import { plainBreaks } from './read-rows';
import { foldLabel, labelsOf, rememberedFor } from './remembered';

export interface Choosing {
  workspace: Workspace;
  known: Known;
  table: Table;
  /** Of a table that is not there yet. */
  name?: string;
  /** By a status's id or name. */
  turns?: Correction['turns'];
}

/** Where an export's columns came from. */
function exportedDestinations(
  { exported, headers }: Block,
  { workspace, table }: Choosing,
): (Destination | undefined)[] {
  const layout = layoutIn(workspace, table).columns;
  const isLaidOut = exported !== undefined || layout.every(({ header }) => headers.includes(header));
  const free = isLaidOut ? [...layout] : [];
  return headers.map((header, at) => {
    const [laidOut] = free.filter((column) => column.header === header);
    if (laidOut) free.splice(free.indexOf(laidOut), 1);
    const key = exported?.keys[at];
    if (laidOut || key === undefined) return laidOut?.destination;
    return key === null ? { to: 'ignore' } : storedColumnOf(table, key) && { to: 'column', key };
  });
}

/** A key that the table lacks was exported too. It stays as it is until someone changes a cell of it. */
function strayColumns(workspace: Workspace, table: Table, block: Block): Map<number, boolean> {
  const idAt = block.headers.findIndex((header) => foldHeader(header) === 'id');
  const strays = idAt < 0 ? [] : strayKeysIn(entriesOf(workspace, table.id));
  const isAsHeld = (header: string, at: number): boolean =>
    block.rows.every(({ cells, id, untouched }) => {
      const before = holderOfId(workspace, table.id, id ?? cells[idAt] ?? '');
      return (
        untouched?.includes(at) === true ||
        (cells[at] ?? '') === (before ? plainBreaks(String(strayCell(before, header))) : '')
      );
    });
  const isNamed = (header: string): boolean => table.columns.some(({ name }) => Object.values(name).includes(header));
  return new Map(
    block.headers.flatMap((header, at) =>
      strays.includes(header) && !isNamed(header) ? [[at, isAsHeld(header, at)] as const] : [],
    ),
  );
}

/** `--map` and `--turns`, as a correction of this block. */
function correctionByWords({ headers }: Block, { workspace, known, table, turns = {} }: Choosing): Correction {
  const mapped = labelsOf(headers).flatMap((label, at) => {
    const field = known.mapping.get(foldLabel(label));
    const destination = field === undefined ? undefined : destinationNamed(workspace, table, field);
    return destination ? [[at, destination] as const] : [];
  });
  const idOf = (word: string): string => lookUp(workspace, 'statuses', word)[0]?.id ?? snakeCase(word).toUpperCase();
  const lasting = Object.entries(turns).map(([word, count]) => [idOf(word), count] as const);
  return { columns: Object.fromEntries(mapped), turns: Object.fromEntries(lasting) };
}

/** `source` names the one whose earlier choices hold, and `strays` says of each such column whether it is as held. */
export function chosenFor(block: Block, choosing: Choosing) {
  const { workspace, table, name } = choosing;
  const earlier = block.exported ? undefined : rememberedFor(workspace, block);
  const holds = earlier?.correction.table === table.id;
  const { columns, values, words, turns } = block.correction;
  const layers = [
    holds ? earlier.correction : {},
    correctionByWords(block, choosing),
    { columns, values, words, turns },
  ];
  const effectsKey = effectsColumnOf(table)?.key;
  const isPossible = (destination: Destination): boolean =>
    destination.to === 'column'
      ? storedColumnOf(table, destination.key) !== undefined
      : effectsKey !== undefined || destination.to === 'new' || destination.to === 'ignore';

  const settled = exportedDestinations(block, choosing);
  const said = new Map<number, Destination>();
  for (const [number, destination] of layers.flatMap((layer) => Object.entries(layer.columns ?? {}))) {
    const at = Number(number);
    if (!isPossible(destination) || block.headers[at] === undefined) continue;
    // A field has one column, so the one that had it lets go.
    const isSole = destination.to === 'column' && !goesTo(destination, effectsKey ?? '');
    for (const [other, held] of isSole ? settled.entries() : [])
      if (sameJson(held, destination)) {
        settled[other] = undefined;
        said.delete(other);
      }
    settled[at] = destination;
    said.set(at, destination);
  }

  const strays = strayColumns(workspace, table, block);
  const destinations = settled.map((destination, at): Destination | undefined => {
    if (destination) return destination;
    if (strays.get(at)) return { to: 'ignore' };
    const isNew =
      name === undefined ? strays.has(at) && !storedColumnOf(table, headerAt(block, at)) : block.headers[at] !== '';
    return isNew ? { to: 'new' } : undefined;
  });
  const correction = { ...layers.reduce<Correction>(corrected, {}), columns: Object.fromEntries(said) };
  return { correction, destinations, strays, source: holds ? earlier.name : undefined };
}
