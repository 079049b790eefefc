import { useDeferredValue, useMemo } from 'react';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import { carryOut, type Casualty, type SchemaEdit, type SchemaPlan } from '#shared/workspace/commands/schema-plan';
import { edit } from '../../../session/edit';
import { savedWorkspace, useWorkspace } from '../../../session/session-state';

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

const mostRewrittenUnseen = 1000;
const paintTime = 60;

/** Rewriting thousands of files holds up the window, so the dialog's button first gets time to show that it is at work. */
export async function applySchemaEdit(schemaEdit: SchemaEdit, agreed?: readonly Casualty[]): Promise<void> {
  if (savedWorkspace().files.size > mostRewrittenUnseen) await new Promise((resolve) => setTimeout(resolve, paintTime));
  edit(carryOut(schemaEdit, agreed));
}
