// What each kind of link gives the Sync screen.
import { asObject, own, type Json, type JsonObject } from '../../base/json/value';
import { inEachLanguage, joinTexts, verbatim, type Text } from '../../base/text';
import { specialNames } from '../../base/value-messages';
import type { SkillEdit } from '../../lock/entries';
import { effectKeyNames, hasKey, isEffectType } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import { builtIn } from '../../schema/built-in';
import type { BuiltInKind, Kind } from '../../schema/kind';
import { readRecord } from '../../schema/read-record';
import { findColumn } from '../../schema/table';
import type { FileChange } from '../../storage/files';
import type { Entry } from '../../workspace/entry';
import { fieldText } from '../../workspace/field-text';
import { tableOf, type Workspace } from '../../workspace/workspace';
import type { FileUpdate } from '../export/outcome';
import { stringOrEmpty } from '../import/words';
import type { Leaf } from './leaves';
import { syncText } from './messages';
import {
  syncChoicesOf,
  keyOf,
  wholeRecord,
  type SyncChoice,
  type SyncDifference,
  type RecordDivergence,
  type Pairing,
} from './three-way';
import type { Note, RecordView, SyncRow } from './view';

export interface Project<Paired extends Pairing = Pairing> {
  pairings: readonly Paired[];
  /** As they would be with these files written. */
  pairingsWith: (files: readonly FileUpdate[]) => readonly Pairing[];
  label(pairing: Paired, field: string): Text;
  shown(pairing: Paired, field: string, value: Json | undefined): Text;
  /** The fields that tell what a record is, where only one side has it. */
  gist: readonly string[];
  /** What the format adds to a row. */
  remarks(pairing: Paired, field: string): Partial<SyncRow>;
  notes(): Note[];
  /** `edits` are of locked values, and can only be proposed. */
  pull(choices: readonly SyncChoice<Paired>[]): { changes: FileChange[]; edits: SkillEdit[] };
  /** All that is chosen has been agreed to. Paths are from the project's folder. */
  push(choices: readonly SyncChoice<Paired>[]): { files: FileUpdate[]; skipped: Text[] };
}

export function labelOfField(kind: BuiltInKind, key: string): Text {
  const field = findColumn(builtIn[kind], key);
  return field ? field.name : verbatim(key);
}

/** A value as the table would show it. */
export function shownAsField(workspace: Workspace, kind: Kind, key: string, value: Json | undefined): Text {
  const table = tableOf(workspace, kind);
  const field = findColumn(table, key);
  if (value === undefined || value === null || value === '') return specialNames.nothing;
  if (!field || key === 'id') return verbatim(typeof value === 'string' ? value : JSON.stringify(value));
  const raw = { [key]: value };
  // The value is read with this kind's schema.
  const entry = { kind, table, id: '', key: '', file: '', at: [], raw, ...readRecord(table, '', raw) } as Entry;
  return inEachLanguage((language) => fieldText(workspace, entry, field, language) || specialNames.nothing[language]);
}

/** "Damage › Amount", "Nearest", "y". An item that is a mere word needs no name. */
function namesOfLeaf(field: string, { path: [at, key], item }: Leaf): Text[] {
  const part = item?.base ?? item?.here ?? item?.game;
  if (typeof part === 'number') return [syncText.partOf(field, Number(at))];
  const type = stringOrEmpty(asObject(part).type);
  if (!isEffectType(type)) return [];
  return [actionWords[type].name, ...(typeof key === 'string' && hasKey(type, key) ? [effectKeyNames[key]] : [])];
}

/** A difference in words. */
export function rowOf<Paired extends Pairing>(
  project: Project<Paired>,
  { pairing, base }: RecordDivergence<Paired>,
  { key, field, side, leaf }: SyncDifference,
): SyncRow {
  const shown = (name: string, value: Json | undefined): Text => project.shown(pairing, name, value);
  const gistOf = (values: JsonObject): Text => {
    const names = project.gist.filter((name) => own(values, name) !== undefined);
    const parts = names.map((name) => joinTexts([project.label(pairing, name), shown(name, values[name])], ' '));
    return parts.length > 0 ? joinTexts(parts, ' · ') : pairing.name;
  };
  const textIn = (version: 'base' | 'here' | 'game'): Text | null => {
    const values = version === 'base' ? base : pairing[version];
    if (!values) return null;
    if (!leaf) return field === wholeRecord ? gistOf(values) : shown(field, own(values, field));
    const [part, item] = [leaf[version], leaf.item?.[version]];
    if (typeof part === 'number' && leaf.path.length <= 2) return verbatim(String(part));
    return shown(field, item === undefined ? undefined : [item]);
  };
  const name = field === wholeRecord ? syncText.wholeRecord : project.label(pairing, field);
  return {
    key,
    field,
    side,
    label: joinTexts([name, ...(leaf ? namesOfLeaf(field, leaf) : [])], ' › '),
    here: textIn('here'),
    game: textIn('game'),
    base: (side === 'both' && textIn('base')) || undefined,
  };
}

/** The pairing with what this one leaf would make of each side, since that is what may be impossible. */
function narrowed<Paired extends Pairing>(divergence: RecordDivergence<Paired>, leaf: SyncDifference): Paired {
  const [here, game] = (['push', 'pull'] as const).map(
    (direction) => syncChoicesOf([divergence], direction, (difference) => difference === leaf)[0]?.values,
  );
  const { pairing } = divergence;
  return { ...pairing, here: { ...pairing.here, ...here }, game: { ...pairing.game, ...game } };
}

export function recordView<Paired extends Pairing>(
  project: Project<Paired>,
  divergence: RecordDivergence<Paired>,
): RecordView {
  const { pairing, fields } = divergence;
  const { kind, id, alias = id, name, file } = pairing;
  const rows = fields.map((difference) => ({
    ...rowOf(project, divergence, difference),
    ...project.remarks(difference.leaf ? narrowed(divergence, difference) : pairing, difference.field),
  }));
  return { key: keyOf(pairing), kind, id: alias, name, file, rows };
}
