import { memo, useDeferredValue, useMemo } from 'react';
import { sameJson } from '#shared/base/json/value';
import { fieldContent } from '#shared/workspace/entry';
import { PinnedWorkspace, useWorkspace } from '../../../session/session-state';
import { FieldControl } from './FieldControl';
import type { ControlProps } from './TextControl';

const Control = memo(FieldControl);

/** An edit redraws its own field at once. The form's other controls follow when the cell and the face are painted. */
export function LaggingField({ entry, field }: ControlProps) {
  const workspace = useWorkspace();
  const now = useMemo(() => ({ entry, workspace }), [entry, workspace]);
  const lagging = useDeferredValue(now);
  const { entry: old } = lagging;
  const canWait =
    old.kind === 'cards' &&
    old.key === entry.key &&
    old.file === entry.file &&
    sameJson(fieldContent(old, field.key), fieldContent(entry, field.key));
  const shown = canWait ? lagging : now;
  return (
    <PinnedWorkspace value={shown.workspace}>
      <Control entry={shown.entry} field={field} />
    </PinnedWorkspace>
  );
}
