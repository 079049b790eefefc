// The rows of tables with a role, as the records that battles, faces and the lab read. Nothing stores them.
import {
  asList,
  asString,
  isList,
  own,
  sameJson,
  valueAt,
  withKey,
  withValueAt,
  type Json,
  type JsonObject,
} from '../../base/json/value';
import { underGame } from '../../base/paths';
import { remembering } from '../../base/remember';
import { joinTexts, text, type Text } from '../../base/text';
import type { Vocabulary } from '../../rules/notation/vocabulary';
import { inferTarget } from '../../rules/targets';
import { namesIn, withColumns } from '../../rules/walk';
import type { Kind } from '../../schema/kind';
import { nameOfPath } from '../../schema/places';
import { readRecord } from '../../schema/read-record';
import type { Schema } from '../../schema/schema';
import { findColumn, type Table } from '../../schema/table';
import type { RoleField, RoleKind, TableRole } from '../../schema/table-role';
import { rarityChoices } from '../../schema/tables/cards';
import { findChoice } from '../../schema/types/choice';
import type { Entry } from '../entry';
import type { Rows } from '../rows';
import {
  castOf,
  effectGroupsOf,
  idsAmong,
  lineKeyOf,
  lineNamed,
  lineVocabulary,
  nameInPlay,
  pathsOf,
  statusLike,
  tablesPlaying,
  type RoleTable,
} from './cast';
import { aimed, faultIn, readLine, type LineSort, type ReadLine } from './lines';
import { recordsIn, scopeOfRow, valueNamed, withoutRichText, asWord, type RowScope, type StoredTables } from './values';

const messages = {
  noLine: (key: string) =>
    text(`No line says what ${key || 'its effect'} does.`, `${key || '효과'}의 동작을 적은 줄이 없습니다.`),
  unsaid: text('Nothing says what it does.', '무엇을 하는지 적혀 있지 않습니다.'),
  gone: (path: string) => text(`There is no column "${path}".`, `"${path}" 열이 없습니다.`),
};

export const sortOfRole: Record<RoleKind, LineSort> = {
  cards: 'action',
  units: 'step',
  statuses: 'ability',
  relics: 'ability',
};

interface Played {
  raw: JsonObject;
  why?: Text;
}

const needsCode = ({ en }: Text): JsonObject => ({ type: 'NEEDS_CODE', text: en });

/** What the game fills in as it runs: `%s`, `{0}`, `{damage}`. */
export const textGap = /%[sdf]|\{[^{}\s]*\}/g;

const plays = new WeakMap<
  Entry,
  { played: Played; vocabulary: Vocabulary; schema: Schema; consulted: Map<Kind, Rows> }
>();

/** Reads the rows of one table. */
class Player {
  readonly vocabulary: Vocabulary;
  readonly role: TableRole;

  /** The other tables that the row at hand has read. */
  private consulted = new Map<Kind, Rows>();
  readonly stored: StoredTables;

  constructor(
    private readonly all: StoredTables,
    private readonly table: RoleTable,
  ) {
    this.role = table.plays;
    this.vocabulary = lineVocabulary(all, table);
    const rows = (kind: Kind): Rows => {
      this.consulted.set(kind, all.rows(kind));
      return all.rows(kind);
    };
    this.stored = { schema: all.schema, rows };
  }

  readonly isKnown = (path: string): boolean => pathsOf(this.all, this.table).has(path);

  /** After an edit, only the rows that it could touch are read again. */
  play(row: Entry): Played {
    const last = plays.get(row);
    const isGood = last?.vocabulary === this.vocabulary && last.schema === this.all.schema;
    if (isGood && [...last.consulted].every(([kind, rows]) => this.all.rows(kind) === rows)) return last.played;
    this.consulted = new Map();
    const played = this.read(row);
    plays.set(row, { played, vocabulary: this.vocabulary, schema: this.all.schema, consulted: this.consulted });
    return played;
  }

  private read(row: Entry): Played {
    const { as, columns } = this.role;
    const scope = scopeOfRow(this.stored, row);
    const { raw, why } = this[as](row, scope);
    const gone = Object.values(columns).find(
      (path) =>
        !this.isKnown(path) &&
        !this.isKnown(path.replace(/\..*/, '')) &&
        valueNamed(this.stored, scope, path) === undefined,
    );
    return { raw: { ...raw, name: nameInPlay(this.stored, row) }, why: gone === undefined ? why : messages.gone(gone) };
  }

  private field(scope: RowScope, field: RoleField): Json | undefined {
    return valueNamed(this.stored, scope, this.role.columns[field]) ?? undefined;
  }

  /** A sheet's column with one X in it is all text. */
  private figure(scope: RowScope, field: RoleField): Json | undefined {
    const value = this.field(scope, field);
    return value === '' ? undefined : typeof value === 'string' && !Number.isNaN(Number(value)) ? Number(value) : value;
  }

  /** The game's own words. Where it has gaps that only the game can fill, generated text says it better. */
  private words(scope: RowScope, why: Text | undefined): string {
    const written = withoutRichText(asString(this.field(scope, 'text'))).replace(
      /\{([^{}\s]+)\}/g,
      (gap, key: string) => asWord(valueNamed(this.stored, scope, key)) || gap,
    );
    return why || written.search(textGap) < 0 ? written.replace(textGap, '?') : '';
  }

  private ownNotation(scope: RowScope): ReadLine | undefined {
    const [written, sort] = [this.field(scope, 'does'), sortOfRole[this.role.as]];
    if (!isList(written) || written.length === 0) return undefined;
    const trees = withColumns(sort, written, scope.values);
    return { trees, why: faultIn(sort, trees, this.vocabulary) };
  }

  private line(sort: LineSort, line: string, scope: RowScope): ReadLine {
    const read = readLine(sort, line, scope, this);
    if (sort !== 'action') return read;
    const { aims = {} } = this.role;
    const aim = Object.entries(aims).find(([word]) => word === asWord(this.field(scope, 'aim')))?.[1];
    return { ...read, trees: read.why && read.trees.length === 0 ? [needsCode(read.why)] : aimed(read.trees, aim) };
  }

  private effect(sort: LineSort, effect: RowScope): ReadLine {
    const key = lineKeyOf(this.stored, this.table.plays, effect);
    const line = lineNamed(this.table.plays, key);
    const why = messages.noLine(key);
    return line === '' ? { trees: sort === 'action' ? [needsCode(why)] : [], why } : this.line(sort, line, effect);
  }

  /** The row's own notation, or else the table's line and then those of its effects. */
  private rules(sort: LineSort, scope: RowScope): ReadLine {
    const written = this.ownNotation(scope);
    if (written) return written;
    const effects = effectGroupsOf(this.stored, this.role, scope).flat();
    const parts = [
      ...(this.role.line?.trim() ? [this.line(sort, this.role.line, scope)] : []),
      ...effects.map((each) => this.effect(sort, each)),
    ];
    const read = together(parts);
    const isSaid = read.trees.length > 0 || read.why || effects.length > 0;
    return isSaid ? read : { trees: sort === 'action' ? [needsCode(messages.unsaid)] : [], why: messages.unsaid };
  }

  cards({ table }: Entry, scope: RowScope): Played {
    const { trees, why, exhaust } = this.rules('action', scope);
    const [cost, art] = [this.figure(scope, 'cost'), asString(this.field(scope, 'art'))];
    const isOwnImage = findColumn(table, this.role.columns.art ?? '')?.type === 'image';
    const raw = {
      ...(cost === 'X' || cost === 'x'
        ? { cost: 0, costsX: true }
        : { cost: cost ?? (this.role.columns.cost ? 0 : 1) }),
      rarity: findChoice(
        rarityChoices.filter((choice) => !('part' in choice)),
        asWord(this.field(scope, 'rarity')),
      ),
      art: art === '' ? undefined : isOwnImage ? art : underGame(art),
      exhaust: exhaust === true || /^(?:true|1|yes|y|o|예)$/i.test(asWord(this.field(scope, 'exhaust'))),
      text: this.words(scope, why),
      effects: trees,
      target: inferTarget(trees, [1, 1]) === 'ally' ? 'self' : undefined,
    };
    return { raw, why };
  }

  private moves(scope: RowScope): ReadLine {
    const moves = effectGroupsOf(this.stored, this.role, scope).map((group) =>
      together(group.map((each) => this.effect('action', each))),
    );
    const steps = moves.map(({ trees }) => ({ type: 'move', do: trees }));
    if (steps.length > 0) return { ...together(moves), trees: [{ type: 'loop', steps }] };
    return this.role.line?.trim() ? this.line('step', this.role.line, scope) : { trees: [] };
  }

  units(_: Entry, scope: RowScope): Played {
    const { heroes = [] } = this.role;
    const isHero = heroes === true || heroes.includes(asWord(this.field(scope, 'side')));
    // A deck that another record holds is the hero's.
    const hasDeck = isHero || !this.role.columns.deck?.includes('/');
    const deck = hasDeck ? recordsIn(this.stored, this.field(scope, 'deck'), idsAmong(this.stored, 'cards')) : [];
    const moves = isHero ? undefined : (this.ownNotation(scope) ?? this.moves(scope));
    const draw = isHero ? this.figure(scope, 'draw') : undefined;
    const raw = {
      side: isHero ? 'hero' : 'enemy',
      hp: this.figure(scope, 'hp'),
      energy: this.figure(scope, 'energy'),
      deck,
      moves: moves?.trees,
      abilities: draw === undefined ? [] : [{ type: 'set', quantity: { type: 'draw' }, value: draw }],
    };
    return { raw, why: moves?.why ?? (moves?.trees.length === 0 ? messages.unsaid : undefined) };
  }

  statuses(row: Entry, scope: RowScope): Played {
    const like = this.ownNotation(scope) ? undefined : statusLike(this.stored, row);
    if (like) {
      // Where those rules name their own status, they now name this one.
      const abilities = namesIn('ability', like.fields.abilities)
        .filter(({ to, path }) => to === 'statuses' && valueAt(like.fields.abilities, path) === like.id)
        .reduce(
          (sofar, { path }) => withValueAt(sofar, path, castOf(this.stored, 'statuses').get(row)),
          like.fields.abilities,
        );
      return { raw: { ...like.fields, nameKo: undefined, abilities } };
    }
    const { trees, why } = this.rules('ability', scope);
    return { raw: { countdown: 'never', abilities: trees, text: this.words(scope, why) }, why };
  }

  relics(_: Entry, scope: RowScope): Played {
    const { trees, why } = this.rules('ability', scope);
    // Without an ability it would play its hook's default.
    const idle = { type: 'trigger', event: { type: 'battleStart' }, do: why ? [needsCode(why)] : [] };
    const raw = {
      hook: 'combatStart',
      effect: 'block',
      value: 0,
      desc: this.words(scope, why),
      abilities: trees.length > 0 ? trees : [idle],
    };
    return { raw, why };
  }
}

const together = (parts: readonly ReadLine[]): ReadLine => ({
  trees: parts.flatMap(({ trees }) => asList(trees)),
  exhaust: parts.some(({ exhaust }) => exhaust),
  why: parts.find(({ why }) => why)?.why,
});

const known = new WeakMap<Entry, { played: Played; entry: Entry }>();

/** It stays the same object while its row and its values do. */
function entryOf(table: Table, id: string, row: Entry, played: Played): Entry {
  const last = known.get(row);
  if (last?.entry.table === table && last.entry.id === id && sameJson(last.played, played)) return last.entry;
  const reading = readRecord(table, id, played.raw);
  const [fault] = reading.faults;
  const whyIdle = fault ? joinTexts([nameOfPath(table, fault.path), fault.message], ': ') : played.why;
  const { file, at } = row;
  // The game has one text, whatever the window's language.
  const value = played.raw.text ? { ...reading.value, textKo: played.raw.text } : reading.value;
  // A face shows no rarity that the game has not said.
  const fields = played.raw.rarity ? reading.fields : withKey(reading.fields, 'rarity', undefined);
  // The table's id is what says which record's `value` this is.
  const entry = {
    kind: table.id,
    table,
    id,
    key: id,
    file,
    at,
    raw: played.raw,
    ...reading,
    fields,
    value,
    standsFor: row,
    whyIdle,
  } as Entry;
  known.set(row, { played, entry });
  return entry;
}

/** Another version of a row that `played` stands for, by today's role and today's other records. */
export function playedAlike(stored: StoredTables, played: Entry, row: Entry): Entry | undefined {
  const source = tablesPlaying(stored.schema, played.kind).find(({ id }) => id === row.kind);
  return source && entryOf(played.table, played.id, row, new Player(stored, source).play(row));
}

const joinedRows = remembering<Rows>();

export function withPlayedRows(stored: StoredTables, table: Table, rows: Rows): Rows {
  const sources = tablesPlaying(stored.schema, table.id);
  if (sources.length === 0) return rows;
  const players = new Map(sources.map((source) => [source.id, new Player(stored, source)]));
  const played = [...castOf(stored, table.id)].flatMap(([row, id]) => {
    const player = players.get(row.kind);
    return player ? entryOf(table, id, row, player.play(row)) : [];
  });
  return joinedRows(rows, played, () => {
    const entries = [...played, ...rows.entries];
    return { entries, byKey: new Map(entries.map((entry) => [entry.key, entry])) };
  });
}

/** The column of its row that holds one of its values just as it is. */
export function columnBehind({ standsFor: row }: Entry, key: string): string | undefined {
  const field = (['name', 'cost', 'exhaust', 'hp', 'energy'] as const).find((each) => each === key);
  const path = field && row?.table.plays?.columns[field];
  return path !== undefined && row && own(row.fields, path) !== undefined ? path : undefined;
}
