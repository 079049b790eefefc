import type { Kind } from '#shared/schema/kind';
import { nameOf } from '#shared/workspace/entry';
import { shownEntries } from '#shared/workspace/shown-entries';
import type { Workspace } from '#shared/workspace/workspace';
import type { Option } from '../../../kit/Dropdown';

export const recordOptions = (workspace: Workspace, kind: Kind): Option[] =>
  shownEntries(workspace, kind)
    .filter(({ id, key }) => id === key)
    .map((entry) => ({ value: entry.id, label: nameOf(entry) }));
