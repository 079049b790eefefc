// Which tables seem to be the cards, the units, the statuses and the relics, and which of their columns say what.
import { asString, isList, isObject, own, type Json } from '../../base/json/value';
import { findTerm, type Vocabulary } from '../../rules/notation/vocabulary';
import type { Table } from '../../schema/table';
import type { RoleAim, RoleField, RoleKind, TableRole } from '../../schema/table-role';
import { classKey } from '../../schema/types/objects';
import { effectGroupsOf, idsAmong, lineKeyOf, lineNamed, sampledRows } from './cast';
import { placeholder } from './lines';
import {
  isUnderstood,
  lineForColumns,
  lineForName,
  lineForText,
  numericPaths,
  spokenName,
  statusMeant,
} from './suggest-lines';
import {
  groupsAt,
  valuesByPath,
  recordsIn,
  scopeOfRow,
  scopesIn,
  valueNamed,
  withoutRichText,
  asWord,
  type RowScope,
  type StoredTables,
} from './values';

/** For an enemy whose moves are in no table. */
export const standInMove = 'DAMAGE 6';

export const rowScopes = (stored: StoredTables, table: Table, most = sampledRows): RowScope[] =>
  stored
    .rows(table.id)
    .entries.slice(0, most)
    .map((row) => scopeOfRow(stored, row));

/** Those that she can give a role. */
export const castableTables = ({ schema }: Pick<StoredTables, 'schema'>): Table[] =>
  schema.tables.filter(({ role }) => !role);

/** In order of how sure a sign each is. */
const names = {
  cost: [
    /^(?:(?:card|play|base) )?cost$|^(?:비용|코스트)$/,
    /^(?:mana|energy|ap|action|stamina)(?: point)? cost$|^cost (?:mana|energy)$/,
    /^(?:mana|energy|ap|마나|에너지)$/,
  ],
  text: [
    /^(?:card )?(?:description|desc|text|rules text|effect text|effects?)$|^(?:설명|효과)$/,
    /description|tooltip|설명|효과/,
  ],
  rarity: [/rarity$|레어|희귀도/],
  exhaust: [/^(?:is |should )?exhausts?(?: (?:on|after|when) \w+)?$|^소멸/],
  hp: [
    /^(?:max|maximum|base|starting) (?:hp|health|life|hit points)$|최대 ?체력/,
    /^(?:hp|health|life|hit points|체력)$/,
  ],
  energy: [
    /^(?:max|maximum|base|starting) (?:mana|energy)$|^(?:mana|energy) per turn$/,
    /^(?:mana|energy|에너지|마나)$/,
  ],
  draw: [/^(?:cards?|draws?) per turns?$|^draw (?:count|amount)$|^(?:starting )?hand size$|^cards to draw$/],
} satisfies Partial<Record<RoleField, RegExp[]>>;

const namedAmong = (paths: readonly string[], patterns: readonly RegExp[]): string | undefined =>
  patterns.flatMap((pattern) => paths.filter((path) => pattern.test(spokenName(path))))[0];

const isEnemyWord = (word: string): boolean => /enem|monster|\b(?:foe|mob|boss)|적|몬스터/.test(spokenName(word));
const isHeroWord = (word: string): boolean =>
  !isEnemyWord(word) && /hero|player|ally|character|영웅|플레이어|아군|캐릭터/.test(spokenName(word));

function aimOf(word: string): RoleAim | undefined {
  const name = spokenName(word);
  if (/\brandom\b(?! (?:ally|allies|friend))|무작위/.test(name)) return 'randomEnemy';
  if (/\ball (?:allies|friends)/.test(name)) return 'allAllies';
  if (/^(?:self|hero|player|caster|owner|자신)\b/.test(name)) return 'self';
  return /\ball (?:enem|opponent|foe)|^enemies$|^aoe$|모든 적|적 전체/.test(name) ? 'allEnemies' : undefined;
}

export const wordsAt = (stored: StoredTables, scopes: readonly RowScope[], path: string | undefined): string[] =>
  [...new Set(scopes.map((scope) => asWord(valueNamed(stored, scope, path))))].filter(Boolean);

export const suggestAims = (words: readonly string[]): Record<string, RoleAim> =>
  Object.fromEntries(words.flatMap((word) => [aimOf(word)].flatMap((aim) => (aim ? [[word, aim] as const] : []))));

export const suggestHeroes = (words: readonly string[]): string[] => words.filter(isHeroWord);

/** The paths to a row's objects and lists of them, and to those inside these. */
export function objectPaths(stored: StoredTables, scopes: readonly RowScope[], depth = 2): string[] {
  const keys = [...new Set(scopes.flatMap(({ values }) => Object.keys(values)))];
  return keys.flatMap((key) => {
    const inner = scopes.flatMap((scope) => scopesIn(stored, own(scope.values, key), scope)).slice(0, sampledRows);
    return inner.length === 0
      ? []
      : [key, ...(depth > 1 ? objectPaths(stored, inner, depth - 1).map((path) => `${key}.${path}`) : [])];
  });
}

export const wordPaths = (scopes: readonly RowScope[], depth = 1): string[] =>
  [...valuesByPath(scopes, depth)].flatMap(([path, values]) =>
    values.some((value) => typeof value === 'string' && value !== '') ? path : [],
  );

/** The effects of all the rows, by the value that says which line each is. */
export function effectsByKey(
  stored: StoredTables,
  rows: readonly RowScope[],
  role: TableRole,
): Map<string, RowScope[]> {
  const byKey = new Map<string, RowScope[]>();
  for (const effect of rows.flatMap((row) => effectGroupsOf(stored, role, row).flat())) {
    const key = lineKeyOf(stored, role, effect);
    if (!byKey.get(key)?.push(effect)) byKey.set(key, [effect]);
  }
  return byKey;
}

/** For rows that do their work in a script: by what their text says, or else by what their numbers are called. */
function lineForRow(stored: StoredTables, { as, columns }: TableRole, row: RowScope, vocabulary: Vocabulary): string {
  const said = asString(valueNamed(stored, row, columns.text));
  const numbers = Object.fromEntries(
    Object.entries(row.values).flatMap(([key, value]) =>
      typeof value === 'number' && key !== columns.cost ? [[key, value] as const] : [],
    ),
  );
  if (as === 'statuses') {
    const usual = vocabulary.statuses.filter(({ id }) => stored.rows('statuses').byKey.has(id));
    const like = [row.values.id, valueNamed(stored, row, columns.name)].map((name) =>
      statusMeant(asWord(name), said, { statuses: usual }),
    );
    return like.find(Boolean) ?? lineForText(said, numbers, vocabulary, true);
  }
  const line = lineForText(said, numbers, vocabulary, as !== 'cards');
  // Words that could be read and were not understood say more than the numbers do.
  if (line !== '' || as !== 'cards' || /[a-z]{3}/i.test(withoutRichText(said))) return line;
  const byNames = lineForColumns(Object.keys(numbers), vocabulary);
  return /DAMAGE|SHIELD/.test(byNames) ? byNames : '';
}

/** The game's words that its lines take for statuses, and that are no status's name. */
export function strangeStatuses(
  stored: StoredTables,
  rows: readonly RowScope[],
  role: TableRole,
  vocabulary: Vocabulary,
): string[] {
  const words = [...effectsByKey(stored, rows, role)].flatMap(([key, effects]) =>
    [...lineNamed(role, key).matchAll(placeholder)].flatMap(([, path]) => wordsAt(stored, effects, path)),
  );
  return [...new Set(words)].filter((word) => /^\p{L}[\p{L}_ ]*$/u.test(word) && !findTerm(vocabulary.statuses, word));
}

/** The role with a line for each of its keys that has none. */
export function withSuggestedLines(
  stored: StoredTables,
  table: Table,
  role: TableRole,
  vocabulary: Vocabulary,
): TableRole {
  const lines = [...effectsByKey(stored, rowScopes(stored, table, Infinity), role)].map(([key, effects]) => {
    const [first] = effects;
    const isOneRow = !role.effects?.length && effects.length === 1 && first;
    const byName = () => (role.as === 'cards' || role.as === 'units' ? lineForName(key, effects, vocabulary) : '');
    return [
      key,
      lineNamed(role, key) || (isOneRow && lineForRow(stored, role, first, vocabulary)) || byName(),
    ] as const;
  });
  const lined = { ...role, lines: Object.fromEntries(lines.filter(([, line]) => line !== '')) };
  const meant = strangeStatuses(stored, rowScopes(stored, table), lined, vocabulary).flatMap((word) => {
    const id = statusMeant(word, '', vocabulary);
    return id === undefined ? [] : [[word, id] as const];
  });
  return meant.length === 0 ? lined : { ...lined, statuses: { ...Object.fromEntries(meant), ...role.statuses } };
}

/** Of the ways to tell its effects apart, the one by which most of them get a line. */
function bestKeying(
  stored: StoredTables,
  rows: readonly RowScope[],
  role: TableRole,
  paths: readonly string[],
  vocabulary: Vocabulary,
) {
  const ways = (paths.length > 0 ? paths : [undefined]).flatMap((path) => {
    const effects = path === undefined ? rows : rows.flatMap((row) => groupsAt(stored, row, path).flat());
    return wordPaths(effects)
      .filter((by) => !/^(?:id_?|.*name|title)$/i.test(by) || /action|effect/i.test(by))
      .map((by) => {
        const keyed = effectsByKey(stored, rows, { ...role, effects: path === undefined ? [] : [path], by });
        const said = [...keyed].filter(([key, each]) => lineForName(key, each, vocabulary) !== '');
        return { path, by, score: said.reduce((sum, [, each]) => sum + each.length, 0) };
      });
  });
  const [best] = ways.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  // A card may keep its effects in several columns, but those for when it is drawn or discarded are not played.
  const alike = ways.filter(
    ({ path = '', by, score }) =>
      by === best?.by && score > 0 && (path === best.path || !/draw|discard|exhaust|upgrade|death|passive/i.test(path)),
  );
  const effects = alike.flatMap(({ path }) => path ?? []);
  return best && { by: best.by, effects: effects.length > 0 ? effects : undefined };
}

function suggestRules(stored: StoredTables, table: Table, role: TableRole, vocabulary: Vocabulary): Partial<TableRole> {
  const rows = rowScopes(stored, table);
  const hasScripts = wordsAt(stored, rows, classKey).length * 2 > rows.length + 1;
  if (role.as === 'statuses' || role.as === 'relics') return { by: 'id' };
  const paths = objectPaths(stored, rows).filter((path) => role.as === 'cards' || !/deck|card|reward|drop/i.test(path));
  const listed = paths.length > 0 ? bestKeying(stored, rows, role, paths, vocabulary) : undefined;
  if (listed) return listed;
  const numbers = numericPaths(valuesByPath(rows, 1)).filter((path) => !Object.values(role.columns).includes(path));
  if (role.as === 'units') {
    const attack = namedAmong(numbers, [/^(?:base )?(?:attack|damage|atk|dmg)(?: (?:power|damage))?$|^공격력?$/]);
    return role.heroes === true ? {} : { line: attack === undefined ? standInMove : `DAMAGE [${attack}]` };
  }
  if (hasScripts) return { by: classKey };
  const line = lineForColumns(numbers, vocabulary);
  const keyed = line === '' || !line.includes(' + ') ? bestKeying(stored, rows, role, [], vocabulary) : undefined;
  if (keyed ?? line) return keyed ?? { line };
  const texts = rows.map((row) => asString(valueNamed(stored, row, role.columns.text)));
  const isReadable = texts.slice(0, 40).some((said) => isUnderstood(lineForText(said, {}, vocabulary, false)));
  return isReadable ? { line: `[${role.columns.text}]` } : {};
}

/** Places that hold cards, as a role names them, the likeliest starting deck first. */
export function deckPaths(stored: StoredTables, table?: Table): string[] {
  const idOf = idsAmong(stored, 'cards');
  const holdsDeck = (value: Json | undefined): boolean => !isObject(value) && recordsIn(stored, value, idOf).length > 1;
  const rank = (path: string): number =>
    2 * Number(/start|init|default|basic|시작|기본/i.test(path)) +
    Number(/deck|덱/i.test(path)) -
    3 * Number(/\/all|_all|reward|draft|library|pool|shop/i.test(path));
  const places = castableTables(stored).flatMap((other) =>
    (other.plays?.as === 'cards' ? [] : stored.rows(other.id).entries.slice(0, sampledRows)).flatMap(({ id, fields }) =>
      Object.keys(fields)
        .filter((key) => holdsDeck(fields[key]))
        .map((key) => {
          const path = other.id === table?.id ? key : `${other.id}/${id}/${key}`;
          // A link says which pile the game really starts with.
          return { path, rank: rank(path) + (other.id === table?.id ? 4 : isList(fields[key]) ? 0 : 0.5) };
        }),
    ),
  );
  return [...new Set(places.sort((a, b) => b.rank - a.rank).map(({ path }) => path))];
}

/** The numbers of tables with a single row, where games keep their settings. */
export const settingPaths = (stored: StoredTables): string[] =>
  castableTables(stored).flatMap((table) => {
    const [row, second] = stored.rows(table.id).entries;
    return row && !second
      ? numericPaths(valuesByPath([{ values: row.fields }], 1)).map((key) => `${table.id}/${row.id}/${key}`)
      : [];
  });

function suggestColumns(stored: StoredTables, table: Table, as: RoleKind): TableRole {
  const rows = rowScopes(stored, table);
  const leaves = valuesByPath(rows);
  const [numbers, words] = [numericPaths(leaves), wordPaths(rows)];
  const common = {
    name: table.title === 'id' ? undefined : table.title,
    does: table.columns.find(({ type }) => type === ownNotationTypes[as])?.key,
  };
  const isFilled = (path: string): boolean => 2 * (leaves.get(path)?.filter(Boolean).length ?? 0) > rows.length;
  const text = namedAmong(words.filter(isFilled), names.text) ?? namedAmong(words, names.text);
  if (as === 'statuses' || as === 'relics') return { as, columns: { ...common, text } };
  if (as === 'cards') {
    const pictures = table.columns.flatMap(({ key, type }) => (type === 'sprite' || type === 'image' ? key : []));
    const cost = namedAmong(numbers, names.cost) ?? namedAmong(words, names.cost);
    const art = namedAmong(pictures, [/art|illust|image|portrait/, /^(?!.*(?:back|frame|border))/]);
    return {
      as,
      columns: {
        ...common,
        cost,
        text,
        art,
        rarity: namedAmong(words, names.rarity),
        exhaust: namedAmong(
          [...leaves.keys()].filter((path) =>
            leaves.get(path)?.every((value) => typeof value !== 'number' || value <= 1),
          ),
          names.exhaust,
        ),
      },
    };
  }
  const side = words.find((path) => {
    const values = wordsAt(stored, rows, path);
    return (
      /class|side|faction|team|type|kind|진영|구분|종류/i.test(path) &&
      values.some(isHeroWord) &&
      !values.every(isHeroWord) &&
      values.length <= 8
    );
  });
  const heroes = side ? suggestHeroes(wordsAt(stored, rows, side)) : isHeroWord(table.name.en) || undefined;
  const setting = (field: 'energy' | 'draw') =>
    namedAmong(numbers, names[field]) ??
    (heroes && settingPaths(stored).find((path) => namedAmong([path.replace(/.*\//, '')], names[field])));
  const deck = deckPaths(stored, table).find((path) => heroes ?? !path.includes('/'));
  return {
    as,
    heroes,
    columns: {
      ...common,
      hp: namedAmong(numbers, names.hp),
      energy: setting('energy'),
      draw: setting('draw'),
      deck,
      side,
    },
  };
}

/** The type of the column in which a row has notation of its own. */
export const ownNotationTypes = {
  cards: 'effects',
  units: 'moves',
  statuses: 'abilities',
  relics: 'abilities',
} as const;

export function suggestRole(stored: StoredTables, table: Table, as: RoleKind, vocabulary: Vocabulary): TableRole {
  const bare = suggestColumns(stored, table, as);
  const role = { ...bare, ...suggestRules(stored, table, bare, vocabulary) };
  const rows = rowScopes(stored, table);
  const effects = [...effectsByKey(stored, rows, role).values()].flat();
  const around = [...effects, ...effects.flatMap(({ outer }) => outer ?? []), ...rows];
  const aim =
    as === 'cards'
      ? wordPaths(around, 2).find((path) => /target|대상/i.test(path) && wordsAt(stored, around, path).some(aimOf))
      : undefined;
  const aimed =
    aim === undefined
      ? role
      : { ...role, columns: { ...role.columns, aim }, aims: suggestAims(wordsAt(stored, around, aim)) };
  return role.by === undefined ? aimed : withSuggestedLines(stored, table, aimed, vocabulary);
}

const hasNumber = (stored: StoredTables, table: Table, field: 'cost' | 'hp'): boolean =>
  namedAmong(
    [...valuesByPath(rowScopes(stored, table, 20)).keys()].filter((path) => field === 'cost' || !path.includes('.')),
    names[field],
  ) !== undefined;

/** The tables that seem to be each kind. A table is only one of them. With `only`, no other is read. */
export function likelyTables(stored: StoredTables, only?: string): Record<RoleKind, Table[]> {
  const countOf = ({ id }: Table): number => stored.rows(id).entries.length;
  const isCalled = (table: Table, pattern: RegExp): boolean =>
    pattern.test(spokenName(table.name.en.replace(/\.\w+$/, '')));
  const tables = castableTables(stored).filter(
    (table) =>
      (only ?? table.id) === table.id &&
      !isCalled(table, /\b(?:pile|deck|library|pool|list|database|icons?|settings?|reward)\b/) &&
      countOf(table) > 0,
  );
  const cardness = (table: Table): number =>
    3 * Number(isCalled(table, /\bcards?\b|카드/)) +
    Number(isCalled(table, /skill|spell|abilit|스킬/)) +
    2 * Number(hasNumber(stored, table, 'cost'));
  const cards = tables
    .filter((table) => cardness(table) >= 3)
    .sort((a, b) => cardness(b) - cardness(a) || countOf(b) - countOf(a))
    .slice(0, 1);
  const others = tables.filter((table) => !cards.includes(table) && !isCalled(table, /\bcards?\b|카드/));
  const units = others.filter(
    (table) =>
      hasNumber(stored, table, 'hp') &&
      (isEnemyWord(table.name.en) ||
        isHeroWord(table.name.en) ||
        isCalled(table, /stats|unit|actor|battler|fighter|유닛/)),
  );
  const called = (pattern: RegExp): Table[] =>
    others.filter((table) => !units.includes(table) && isCalled(table, pattern)).slice(0, 1);
  return {
    cards,
    units,
    statuses: called(/\b(?:status(?:es)?|buffs?)\b|상태/),
    relics: called(/\b(?:relics?|artifacts?)\b|유물/),
  };
}
