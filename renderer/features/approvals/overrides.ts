// The values that the PD types in place of the proposed ones.
import { Failure } from '#shared/base/failure';
import { sameJson, type Json } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import type { SkillEdit } from '#shared/lock/entries';
import type { FieldEdit } from '#shared/lock/locked';
import { readFieldEdit } from '#shared/lock/values';
import type { SkillStep } from '#shared/lock/versions';

/** By `overrideKey`. Empty text leaves the proposed value. */
export type Typed = Readonly<Record<string, string>>;

export const overrideKey = (skill: string, field: string): string => JSON.stringify([skill, field]);

export function readOverride(field: string, proposed: Json | undefined, text = ''): { edit?: FieldEdit; fault?: Text } {
  try {
    return text.trim() === '' ? {} : { edit: readFieldEdit(field, text, proposed) };
  } catch (error) {
    if (error instanceof Failure) return { fault: error.text };
    throw error;
  }
}

export function overridesOf(steps: readonly SkillStep[], typed: Typed): { overrides: SkillEdit[]; hasFault: boolean } {
  let hasFault = false;
  const overrides = steps.flatMap(({ skill, fields }) => {
    const changes = fields.flatMap((proposed) => {
      const { edit, fault } = readOverride(proposed.field, proposed.new, typed[overrideKey(skill, proposed.field)]);
      hasFault ||= fault !== undefined;
      return edit && !sameJson(edit.new, proposed.new) ? [edit] : [];
    });
    return changes.length > 0 ? [{ skill, changes }] : [];
  });
  return { overrides, hasFault };
}
