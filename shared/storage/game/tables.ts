// The manifest's tables with what the game says of them: its columns first, and then the team's own.
import { asList, type JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import { remembering } from '../../base/remember';
import { underGame } from '../../base/paths';
import { isText, type Column } from '../../schema/column';
import { hasSchema, readSchema, type Schema } from '../../schema/schema';
import type { Table, TableOrigin } from '../../schema/table';
import type { Game } from './catalog';
import { familySource } from './family';
import type { Family } from './model';
import { offersOf, tablesFor } from './offers';
import { sheetSource } from './sheet';
import type { BoundStorage } from './source';

export type GameSchema = Schema & { game?: Game };

/** A class that has been given a base since is found in that base's family. */
export function familyOf({ model: { families } }: Game, { class: name = '' }: TableOrigin): Family {
  const inner = families.find(({ classes }) => classes.includes(name));
  return families.find((family) => family.name === name) ?? inner ?? { name, classes: [] };
}

export const offerKeyOf = (game: Game, from: TableOrigin): string => from.file ?? familyOf(game, from).name;

const titles = [/^(?:display_?|ui_?)?name$|^이름$/i, /^title$/i, /(?:^|_)name$|[a-z]Name$|title$/i];

function titleAmong(columns: readonly Column[]): string | undefined {
  const texts = columns
    .filter(isText)
    .filter(({ key }) => !/file|scene|anim|sound|sprite|path|class|method/i.test(key));
  return titles.flatMap((pattern) => texts.filter(({ key }) => pattern.test(key.replace(/^(?:m_|_)/, ''))))[0]?.key;
}

function bound(table: Table, from: TableOrigin, game: Game | undefined): Table {
  const folder = table.storage.in === 'files' ? table.storage.folder : '';
  if (!game) return { ...table, storage: { in: 'game', folder, own: table, columnsFor: () => table.columns } };
  const owns = table.columns.filter(({ type }) => type !== 'id');
  const taken = new Set(['id', 'dismissed', ...owns.map(({ key }) => key)]);
  const source =
    from.file === undefined
      ? familySource(game, familyOf(game, from), taken)
      : sheetSource(from.file, game.sheets[from.file], taken, game.letters);
  const { order = [] } = from;
  const placeOf = ({ key }: Column): number => (order.includes(key) ? order.indexOf(key) : order.length);
  const columns = [...source.columns, ...owns].sort((a, b) => placeOf(a) - placeOf(b));
  const whole = remembering<readonly Column[]>();
  const storage: BoundStorage = {
    in: 'game',
    folder,
    own: table,
    ...(from.file !== undefined && { file: underGame(from.file) }),
    columnsFor(raw) {
      const ofClass = source.columnsFor(raw);
      return whole(ofClass, [], () => [...ofClass, ...owns]);
    },
    game,
    source,
  };
  const isKeyless = from.file !== undefined && game.sheets[from.file]?.key === undefined;
  const title =
    columns.find(({ key }) => key === from.title)?.key ??
    titleAmong(source.columns) ??
    (isKeyless ? source.columns.find(isText)?.key : undefined) ??
    table.title;
  return { ...table, columns, title, storage, isOrdered: true };
}

const boundTables = remembering<Table>();

const completed = remembering<JsonObject | undefined>();

/** The manifest with the tables that the game has gained since it was written. */
export function withNewTables(manifest: JsonObject | undefined, game: Game | undefined): JsonObject | undefined {
  if (!manifest || !game || !hasSchema(manifest)) return manifest;
  return completed(manifest, [game], () => {
    const { tables } = readSchema(manifest);
    const shown = tables.flatMap(({ from }) => (from ? offerKeyOf(game, from) : []));
    const known = new Set([...shown, ...asList(manifest.leftOut)]);
    const fresh = offersOf(game).filter(({ key, isTicked }) => isTicked && !known.has(key));
    const added = tablesFor(
      fresh,
      tables.map(({ id }) => id),
    );
    return { ...manifest, tables: [...asList(manifest.tables), ...added].slice(0, limits.tables) };
  });
}

export const gameTablesOf = (manifest: JsonObject | undefined, game: Game): TableOrigin[] =>
  readSchema(withNewTables(manifest, game)).tables.flatMap(({ from }) => from ?? []);

export function schemaWithGame(manifest: JsonObject | undefined, game: Game | undefined): GameSchema {
  const schema = readSchema(withNewTables(manifest, game));
  if (!game && !schema.tables.some(({ from }) => from)) return schema;
  const tables = schema.tables.map((table) => {
    const { from } = table;
    return from ? boundTables(table, [game], () => bound(table, from, game)) : table;
  });
  return { ...schema, tables, byId: new Map(tables.map((table) => [table.id, table])), game };
}
