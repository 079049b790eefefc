// Unsaved changes to an encounter. They lie over the saved one as it is now, so that saving them undoes nobody's edit.
import { z } from 'zod';
import { mergeJson } from '../../base/json/merge';
import { asList, asObject, sameJson, type Json, type JsonObject } from '../../base/json/value';
import { faultOf } from '../../schema/read-record';
import { encounterSchema } from '../../schema/standalone';
import { modes, type Encounter, type Mode } from '../../schema/tables/encounters';
import type { LineupMember } from '../../schema/types/lineup';
import type { Tile } from '../../schema/types/tiles';
import type { Entry } from '../../workspace/entry';
import { findEntry, type Workspace } from '../../workspace/workspace';
import { seatAt, terrainAt, terrains, withEveryonePlaced, type Lineup } from './arena';
import { firstEncounter } from './trial';

/** Checked but not parsed, which would drop the members' keys that we do not know. */
const wholeEncounter = z.custom<Encounter>((value) => encounterSchema.safeParse(value).success);

/** `base` is the encounter of that key as it was saved when `edited` was made from it. */
export const setupDraftSchema = z.object({ key: z.string(), base: wholeEncounter, edited: wholeEncounter });
export type SetupDraft = z.infer<typeof setupDraftSchema>;

/** In place of an encounter's key, for a mode that has none saved. No key starts with a slash. */
export const unsavedKey = (mode: Mode): string => `/${mode}`;

/** For each of `olds`, the one of `news` that is the same member: unchanged, or on its tile, or the next of its unit. */
export function counterparts<Old extends LineupMember, New extends LineupMember>(
  olds: readonly Old[],
  news: readonly New[],
): Map<Old, New> {
  const [pairs, free] = [new Map<Old, New>(), new Set(news)];
  const likenesses: ((a: LineupMember, b: LineupMember) => boolean)[] = [
    sameJson,
    (a, b) => a.unit === b.unit && a.at !== undefined && sameJson(a.at, b.at),
    (a, b) => a.unit === b.unit,
  ];
  for (const isAlike of likenesses) {
    for (const old of olds.filter((each) => !pairs.has(each))) {
      const found = [...free].find((each) => isAlike(old, each));
      if (found && free.delete(found)) pairs.set(old, found);
    }
  }
  return pairs;
}

/** Member by member and tile by tile. Where both changed one value, the saved one is the later, and stands. */
function merged({ base, edited }: SetupDraft, saved: Encounter): { encounter: Encounter; hasGivenWay: boolean } {
  let hasGivenWay = false;
  const giveWay = (): 'theirs' => {
    hasGivenWay = true;
    return 'theirs';
  };
  const merge = <Value extends Json | undefined>(was: Value, mine: Value, theirs: Value): Value =>
    mergeJson(was, mine, theirs, giveWay) as Value;

  function lineupOf(key: Lineup): LineupMember[] {
    const [mine, theirs] = [counterparts(base[key], edited[key]), counterparts(base[key], saved[key])];
    const outcomes = new Map(
      base[key].map((was) => [theirs.get(was), merge<LineupMember | undefined>(was, mine.get(was), theirs.get(was))]),
    );
    const arrivals = saved[key].filter((member) => !outcomes.has(member));
    const added = edited[key].filter(
      (member) => ![...mine.values()].includes(member) && !arrivals.some((other) => sameJson(other, member)),
    );
    return [
      ...saved[key].flatMap((member) => (outcomes.has(member) ? (outcomes.get(member) ?? []) : member)),
      ...added,
    ];
  }

  const [width, height] = (['width', 'height'] as const).map((key) => merge(base[key], edited[key], saved[key]));
  const cast = { ...saved, width, height, party: lineupOf('party'), enemies: lineupOf('enemies') };
  const tiles = new Map(
    [saved, edited].flatMap((side) =>
      terrains.flatMap((key) => side[key].map((tile) => [String(tile), tile] as const)),
    ),
  );
  const painted = [...tiles.values()].map((tile): [Tile, string | undefined] => {
    const terrain = merge(terrainAt(base, tile), terrainAt(edited, tile), terrainAt(saved, tile));
    const buries =
      terrain && terrain !== 'hazards' && !terrainAt(saved, tile) && seatAt(saved, tile) && seatAt(cast, tile);
    if (buries) giveWay();
    return [tile, buries ? undefined : terrain];
  });
  const [walls = [], pits = [], hazards = []] = terrains.map((key) =>
    painted.flatMap(([tile, terrain]) => (terrain === key ? [tile] : [])),
  );
  return { encounter: { ...cast, walls, pits, hazards }, hasGivenWay };
}

/** With the members' keys that we do not know, so that saving keeps them. */
function editable({ raw, value }: Entry<'encounters'>): Encounter {
  const whole = (key: Lineup) => value[key].map((member, at) => ({ ...asObject(asList(raw[key])[at]), ...member }));
  return { ...value, party: whole('party'), enemies: whole('enemies') };
}

/** A member that is saved without a tile stays where it stood, since nobody has moved it. */
function withTilesOf(earlier: Encounter, encounter: Encounter): Encounter {
  const lineupOf = (key: Lineup): LineupMember[] => {
    const olds = counterparts(encounter[key], earlier[key]);
    return encounter[key].map((member) => ({ ...member, at: member.at ?? olds.get(member)?.at }));
  };
  return { ...encounter, party: lineupOf('party'), enemies: lineupOf('enemies') };
}

export interface DraftedEncounter {
  /** What is shown, played and saved. */
  encounter: Encounter;
  /** The same without the draft. */
  base: Encounter;
  saved?: Entry<'encounters'>;
  isEdited: boolean;
  /** Something in the draft was changed in the saved encounter too. */
  hasGivenWay: boolean;
}

/** Undefined where there is neither such an encounter nor a draft of it. */
export function draftedEncounter(
  workspace: Workspace,
  key: string,
  drafts: readonly SetupDraft[],
): DraftedEncounter | undefined {
  const draft = drafts.find((each) => each.key === key);
  const saved = findEntry(workspace, 'encounters', key);
  const unsaved = modes.find((mode) => unsavedKey(mode) === key);
  const plain = saved ? editable(saved) : (draft?.base ?? (unsaved && firstEncounter(workspace, unsaved)));
  if (!plain) return undefined;
  const base = withEveryonePlaced(workspace, plain);
  if (!draft) return { encounter: base, base, saved, isEdited: false, hasGivenWay: false };
  const { encounter: joined, hasGivenWay } = merged(draft, withTilesOf(draft.base, plain));
  const encounter = withEveryonePlaced(workspace, joined);
  return { encounter, base, saved, isEdited: !saved || !sameJson(encounter, base), hasGivenWay };
}

export const arenaOf = ({ mode, width, height, party, enemies, walls, pits, hazards }: Encounter): JsonObject => ({
  mode,
  width,
  height,
  party,
  enemies,
  walls,
  pits,
  hazards,
});

/** A field with an invalid value shows as its default, which must not replace what was written there unless it was edited. */
export function fieldsToSave({ encounter, base, saved }: DraftedEncounter): JsonObject {
  const unedited = arenaOf(base);
  return Object.fromEntries(
    Object.entries(arenaOf(encounter)).filter(
      ([key, value]) => !(saved && faultOf(saved, key) && sameJson(value, unedited[key])),
    ),
  );
}
