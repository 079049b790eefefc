import type { JsonObject } from '../base/json/value';
import type { Kind } from '../schema/kind';
import { nestSkill } from '../storage/skill-sections';
import { entriesOf, type Workspace } from './workspace';

/** Each record as stored, with the defaults of its absent fields filled in. */
export function listRecords(workspace: Workspace, kind: Kind): JsonObject[] {
  return entriesOf(workspace, kind).map(({ id, table, raw, fields }) => {
    if (table.role === 'skills') return { name: '', fields: {}, notes: '', ...nestSkill(raw, {}), id };
    const stored = Object.entries(raw).filter(([, content]) => content !== undefined);
    return { ...fields, ...Object.fromEntries(stored), id };
  });
}
