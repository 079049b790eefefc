// Reading and checking locked values that come from outside a skill's file.
import { Failure } from '../base/failure';
import { readJson } from '../base/json/read';
import { keysOf, own, type Json } from '../base/json/value';
import type { Text } from '../base/text';
import { valueMessages } from '../base/value-messages';
import { builtIn } from '../schema/built-in';
import type { Column } from '../schema/column';
import { faultOf, readRecord } from '../schema/read-record';
import { findColumn } from '../schema/table';
import { keepingY } from '../schema/types/numbers';
import { flattenSkill } from '../storage/skill-sections';
import { parseFieldText } from '../workspace/field-text';
import { commandMessages as messages } from '../workspace/messages';
import { openWorkspace } from '../workspace/workspace';
import { coveredBy, gameCode } from './game-code';
import { columnOfField, fieldOfColumn, withLockedValues, type FieldEdit, type LockedValues } from './locked';
import { gameCodeText } from './messages';

/** How a locked field is shown and typed. A team's own fields have no description. */
export const describedField = (field: string): Column | undefined =>
  findColumn(builtIn.skills, columnOfField(field) ?? '');

/** Why a field's value is not one that it can have, if it is not. */
export function faultOfValue(values: LockedValues, field: string): Text | undefined {
  const described = describedField(field);
  if (!described) return undefined;
  if (described.alwaysStored && (own(values, field) ?? '') === '') return valueMessages.missing;
  return faultOf(readRecord(builtIn.skills, '', flattenSkill(withLockedValues({}, values))), described.key)?.message;
}

function faultOfCode(values: LockedValues, field: string): Text | undefined {
  const value = own(values, field);
  return value === undefined || (typeof value === 'string' && coveredBy(field)) ? undefined : gameCodeText.badCode;
}

const invalid = (skill: string, field: string, cause: Text): Failure =>
  new Failure('invalid', messages.at(skill, field, cause));

export function assertValidValues(skill: string, values: LockedValues, fields: readonly string[]): void {
  for (const field of fields) {
    const fault = (skill === gameCode ? faultOfCode : faultOfValue)(values, field);
    if (fault) throw invalid(skill, field, fault);
  }
}

const noRecords = openWorkspace([]);

/** Text typed `over` a field's value; empty text unsets it. Throws a `Failure` with the reason. */
export function readFieldEdit(field: string, typed: string, over?: Json): FieldEdit {
  const described = describedField(field);
  if (!described) {
    const reading = readJson(typed.replace(/^\s*\((.*)\)\s*$/, '[$1]'));
    return { field, new: 'value' in reading ? keepingY(reading.value, over) : typed.trim() || undefined };
  }
  const value = parseFieldText(noRecords, described, typed, over)[described.key];
  const fault = faultOfValue({ [field]: value }, field);
  if (fault) throw new Failure('invalid', fault);
  return { field, new: value };
}

/** `FIELD=VALUE`, in any letter case. A team's own field can be changed, but a misspelt one is not added. */
export function readAssignment(skill: string, current: LockedValues, assignment: string): FieldEdit {
  const [, written, typed = ''] = /^([^=]+)=([^]*)$/.exec(assignment) ?? [];
  if (written === undefined) throw new Failure('invalid', messages.notAssignment(assignment));
  const known = [
    ...new Set([...keysOf(current), ...builtIn.skills.columns.flatMap(({ key }) => fieldOfColumn(key) ?? [])]),
  ];
  const bare = (field: string): string => field.replace(/^(?:fields|code)\./, '').toLowerCase();
  const field = known.find((name) => name === written) ?? known.find((name) => bare(name) === bare(written));
  if (field === undefined) throw invalid(skill, written, messages.noSuchField(known));
  try {
    return readFieldEdit(field, typed, own(current, field));
  } catch (error) {
    throw error instanceof Failure ? invalid(skill, field, error.text) : error;
  }
}
