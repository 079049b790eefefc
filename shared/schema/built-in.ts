// The tables that every workspace starts from, as they are before a team changes them.
import type { JsonObject } from '../base/json/value';
import type { Column } from './column';
import { builtInKinds, type BuiltInKind, type Kind } from './kind';
import { findColumn, type Table } from './table';
import { cards } from './tables/cards';
import { constants } from './tables/constants';
import { decks, encounters, runs } from './tables/encounters';
import { cardKeywords, cardTypes, wordings } from './tables/card-rules';
import { battlePotions, relics } from './tables/relics';
import type { Columns, Role, RowOf } from './tables/role';
import { archetypes, classCombos, classes, elements, pools, tags } from './tables/rules';
import { mechanics } from './tables/mechanics';
import { settings } from './tables/settings';
import { skills } from './tables/skills';
import { statuses } from './tables/statuses';
import { summons, units } from './tables/units';

const roles = {
  cards,
  relics,
  battlePotions,
  summons,
  units,
  encounters,
  decks,
  runs,
  skills,
  pools,
  classes,
  archetypes,
  elements,
  tags,
  statuses,
  cardTypes,
  cardKeywords,
  wordings,
  classCombos,
  battleMechanics: mechanics,
  constants,
  battleSettings: settings,
};

/** A record as the sandbox and the stage read it. They read nothing of a team's own table. */
export type RoleValue<K extends Kind> = K extends BuiltInKind ? RowOf<(typeof roles)[K]['columns']> : { id: string };

type AnyRole = Role<Columns, JsonObject>;
const roleById: Record<BuiltInKind, AnyRole> = roles;

export const roleOf = ({ role }: Table): AnyRole | undefined => role && roleById[role];

function tableFor(id: BuiltInKind): Table {
  const { name, one, columns, storage, fixed, inherited, part } = roleById[id];
  return {
    id,
    name,
    one,
    columns: Object.entries(columns).map(([key, column]) => ({ ...column, key })),
    title: 'name',
    storage,
    role: id,
    part,
    fixedIds: fixed && Object.keys(fixed),
    inherited,
  };
}

// Object.fromEntries widens the keys.
export const builtIn = Object.fromEntries(builtInKinds.map((id) => [id, tableFor(id)])) as {
  [K in BuiltInKind]: Table<K>;
};

/** The built-in column that a key of the table stands for. None for the team's own. */
export const standardColumn = ({ role, replaced }: Table, key: string): Column | undefined =>
  role && !replaced?.includes(key) ? findColumn(builtIn[role], key) : undefined;
