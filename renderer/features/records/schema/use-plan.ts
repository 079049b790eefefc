import { useDeferredValue, useMemo } from 'react';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import type { SchemaEdit, SchemaPlan } from '#shared/workspace/commands/schema-plan';
import { useWorkspace } from '../../../session/session-state';

export interface Outlook {
  plan?: SchemaPlan;
  refusal?: Text;
}

/** What the edit would do to the records as they are now. It trails her typing, so as not to slow it. */
export function usePlan(wanted: SchemaEdit | undefined): Outlook {
  const [workspace, schemaEdit] = [useWorkspace(), useDeferredValue(wanted)];
  return useMemo(() => {
    try {
      return { plan: schemaEdit?.(workspace) };
    } catch (error) {
      if (error instanceof Failure) return { refusal: error.text };
      throw error;
    }
  }, [schemaEdit, workspace]);
}
