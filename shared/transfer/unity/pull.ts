// What the game holds, as edits for a proposal or as a baseline.
import { idFault } from '../../base/ids';
import { isObject, keysOf, own, type Json, type JsonObject } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { joinTexts, verbatim } from '../../base/text';
import { kindByCategory } from '../../lock/document/shape';
import type { SkillEdit } from '../../lock/entries';
import { coveredBy, gameCode, scriptName, type Covered } from '../../lock/game-code';
import { editsBetween, type FieldEdit, type LockedValues } from '../../lock/locked';
import type { Log } from '../../lock/log';
import { describedField, faultOfValue } from '../../lock/values';
import { latestValues } from '../../lock/versions';
import { skillSections } from '../../schema/tables/skills';
import { isNonFinite, standInFor } from '../../storage/unity/numbers';
import type { Remark } from '../import/reading';
import { syncText } from '../sync/messages';
import type { UnityComparison } from './differences';
import { differenceText } from './findings';
import { gameText } from './messages';
import { lineOfField, nameKey, type SkillAsset } from './skill-assets';
import { keyInAsset, lockedValueOf } from './skill-values';

export interface UnityPull {
  edits: SkillEdit[];
  notUnderstood: Remark[];
  notes: Remark[];
}

function nameOf({ skill, asset, fields }: SkillAsset): string {
  const key = [...fields.keys()].find((name) => nameKey.test(name));
  const given = fields.get(key ?? '');
  const stem = fileStem(asset.file).normalize('NFC');
  const rest = (stem.startsWith(skill) ? stem.slice(skill.length) : stem).replaceAll('_', ' ').trim();
  return (typeof given === 'string' && given.trim()) || rest || skill;
}

/** Leaves out, and names, a value that the field cannot have. */
function checked(
  pull: UnityPull,
  place: Remark['place'],
  field: string,
  value: Json,
  held: Json | undefined,
): FieldEdit[] {
  const fault = faultOfValue({ [field]: value }, field);
  const written = describedField(field) && (isObject(held) ? Object.values(held) : [held]).find(isNonFinite);
  if (written) {
    const cause = fault
      ? syncText.noNumberFor(field, written)
      : syncText.endless(field, written, String(standInFor(written)));
    pull.notes.push({ place, cause });
  } else if (fault) pull.notUnderstood.push({ place, cause: joinTexts([verbatim(field), fault], ': ') });
  return fault ? [] : [{ field, new: value }];
}

function addSkill(pull: UnityPull, found: SkillAsset): void {
  const { skill, asset, fields } = found;
  const changes = skillSections.fields.flatMap((field) => {
    const held = fields.get(field);
    const place = { file: asset.file, line: lineOfField(asset, field) };
    return held === undefined ? [] : checked(pull, place, field, lockedValueOf(field, held), held);
  });
  const [place, fault] = [{ file: asset.file }, idFault(skill)];
  if (fault) return void pull.notUnderstood.push({ place, cause: fault });
  const kind = kindByCategory(Object.fromEntries(changes.map((edit) => [edit.field, edit.new])));
  if (!kind) pull.notes.push({ place, cause: gameText.noKind });
  const heading = editsBetween({}, { name: nameOf(found), kind: kind ?? 'projectile' });
  pull.edits.push({ skill, changes: [...heading, ...changes] });
}

/**
 * `wanted` has the values to propose, by skill. A field that a skill leaves unset stays so, and the other differences,
 * such as a value that is only awaited, become notes.
 */
export function pullSkills(
  log: Log,
  { assets, differences }: UnityComparison,
  wanted: ReadonlyMap<string, JsonObject>,
): UnityPull {
  const notUnderstood = assets.troubles.map(({ file, line, cause }) => ({ place: { file, line }, cause }));
  const pull: UnityPull = { edits: [], notUnderstood, notes: [] };
  const changes = new Map<string, FieldEdit[]>();
  for (const difference of differences.filter(({ skill }) => skill !== gameCode)) {
    const { skill, field, file, line, found } = difference;
    const value = own(wanted.get(skill) ?? {}, field);
    const held = assets.found.get(skill)?.fields.get(keyInAsset(field));
    if (value === undefined || found === undefined)
      pull.notes.push({ place: { file, line }, cause: differenceText(log, difference) });
    else changes.set(skill, [...(changes.get(skill) ?? []), ...checked(pull, { file, line }, field, value, held)]);
  }
  for (const found of assets.found.values()) {
    const { skill, asset } = found;
    const [lineage, edits = []] = [log.lineage(skill), changes.get(skill)];
    if (edits.length > 0) pull.edits.push({ skill, changes: edits });
    else if (lineage.heads.length > 1) pull.notes.push({ place: { file: asset.file }, cause: gameText.inDoubt(skill) });
    else if (latestValues(lineage)) continue;
    else if (lineage.versions.size > 1) pull.notes.push({ place: { file: asset.file }, cause: gameText.retired });
    else if (wanted.has(skill)) addSkill(pull, found);
  }
  return pull;
}

export interface CodeRequest {
  /** The project's files, among which a listed script is looked for by its name. */
  files?: readonly string[];
  /** More to cover. */
  add?: readonly Covered[];
  /** A field that was added to the class needs no approval, so by itself it is proposed only when asked for. */
  withNewFields?: boolean;
}

/** The edit that approves the scripts as they are now, if they differ. */
export function pullCode(log: Log, { scripts, differences }: UnityComparison, request: CodeRequest = {}): SkillEdit[] {
  const lineage = log.lineage(gameCode);
  const approved: LockedValues = latestValues(lineage) ?? {};
  const covered = keysOf(approved).flatMap((key) => coveredBy(key) ?? []);
  const classes = new Set(covered.filter(({ type }) => type === 'field').map(({ path }) => path));
  // A listed script that the PD has let go stays so. One that has moved is taken up in its new place.
  const known = [...lineage.versions.values()].flatMap(({ values }) =>
    keysOf(values ?? {}).map((key) => coveredBy(key)?.path),
  );
  const isFresh = ({ path }: Covered): boolean =>
    !known.includes(path) &&
    !covered.some((other) => scriptName(other.path) === scriptName(path) && scripts.read(other.path) !== null);
  const wanted = [...covered, ...scripts.listed(request.files).filter(isFresh), ...(request.add ?? [])];
  const awaited = new Set(
    differences.filter(({ skill, isAwaited }) => skill === gameCode && isAwaited).map(({ field }) => field),
  );
  const changesFor = (list: readonly Covered[]): FieldEdit[] =>
    editsBetween(approved, scripts.valuesOf(list)).filter(({ field }) => !awaited.has(field) && coveredBy(field));
  const isNeeded = request.withNewFields || changesFor(wanted).length > 0 || lineage.heads.length > 1;
  const changes = isNeeded ? changesFor([...wanted, ...[...classes].flatMap((path) => scripts.fieldsAt(path))]) : [];
  // A fork needs an approval even where the game holds one side of it exactly.
  return changes.length > 0 || lineage.heads.length > 1 ? [{ skill: gameCode, changes }] : [];
}
