import type { Kind } from '#shared/schema/kind';
import { nameOf } from '#shared/workspace/entry';
import { shownEntries } from '#shared/workspace/shown-entries';
import type { Workspace } from '#shared/workspace/workspace';
import type { DropdownOption } from '../../../kit/Dropdown';

export const recordOptions = (workspace: Workspace, kind: Kind): DropdownOption[] =>
  shownEntries(workspace, kind)
    .filter(({ id, key }) => id === key)
    .map((entry) => ({ value: entry.id, label: nameOf(entry) }));
