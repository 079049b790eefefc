import { skillMessages } from '../i18n/skills';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

export const scalarOffsets = eachRecord(['skills'], (workspace, skill) =>
  (['OffsetDistance', 'SecondOffsetDistance'] as const).flatMap((field) => {
    const value = skill.value[field];
    if (typeof value !== 'number') return [];
    const message = skillMessages.scalarOffset(field, value);
    return [inRecord(workspace, skill, [field], { severity: 'note', rule: 'scalar-offset', message })];
  }),
);
