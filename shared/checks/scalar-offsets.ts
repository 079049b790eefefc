import { skillMessages } from '../stage/messages';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

const offsets = ['OffsetDistance', 'SecondOffsetDistance'] as const;

export const scalarOffsets = eachRecord(['skills'], (workspace, skill) =>
  offsets.flatMap((field) => {
    const value = skill.value[field];
    if (typeof value !== 'number') return [];
    const message = skillMessages.scalarOffset(field, value);
    const gist = offsets.map((key) => (typeof skill.value[key] === 'number' ? skill.value[key] : '')).join();
    return [inRecord(workspace, skill, [field], { severity: 'note', rule: 'scalar-offset', gist, message })];
  }),
);
