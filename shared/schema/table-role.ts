// What a game's table, or a team's own, is to battles: the manifest's `role`. A value is named by its column's key, by a
// path such as `stats.hp`, or, where another record holds it, by `TABLE/ID/PATH`.
import { z } from 'zod';

export const roleKinds = ['cards', 'units', 'statuses', 'relics'] as const;
export type RoleKind = (typeof roleKinds)[number];

/** What a column can say. `aim` is whom an effect lands on, and `does` holds a row's own notation. */
export const roleFields = [
  'name',
  'cost',
  'text',
  'art',
  'rarity',
  'exhaust',
  'aim',
  'hp',
  'energy',
  'draw',
  'deck',
  'side',
  'does',
] as const;
export type RoleField = (typeof roleFields)[number];

export const aims = ['allEnemies', 'randomEnemy', 'allAllies', 'self'] as const;
export type RoleAim = (typeof aims)[number];

export const tableRoleSchema = z.object({
  as: z.enum(roleKinds),
  columns: z.partialRecord(z.enum(roleFields), z.string()).default({}),
  /** The values of `side` that heroes have, or true if all the rows are heroes. */
  heroes: z.union([z.literal(true), z.array(z.string())]).optional(),
  /** What the values of `aim` mean. Any other leaves an effect its usual target. */
  aims: z.record(z.string(), z.enum(aims)).optional(),
  /** The statuses that the game's words stand for, where they are not their names. */
  statuses: z.record(z.string(), z.string()).optional(),
  /** What every row does, in notation in which `[key]` is the row's value. */
  line: z.string().optional(),
  /** The paths to a row's effects. Without any, the row itself is its one effect. */
  effects: z.array(z.string()).optional(),
  /** The value of an effect that says which of the `lines` it is. */
  by: z.string().optional(),
  lines: z.record(z.string(), z.string()).optional(),
});
export type TableRole = z.output<typeof tableRoleSchema>;
