import { Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { verbatim, type Text } from '#shared/base/text';
import type { Origin } from '#shared/battle/events';
import { textOfRecord } from '#shared/workspace/card-text';
import { meaningOf } from '#shared/workspace/meaning';
import { findEntry, nameOfId, type Workspace } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';

/** What the record does. With `stacks`, a status's text has the numbers that it has on its holder. */
export function ruleText(workspace: Workspace, { kind, id }: Origin, stacks?: number): Text {
  const entry = findEntry(workspace, kind, id);
  if (!entry) return verbatim('');
  const isCounted = kind === 'statuses' && stacks !== undefined;
  return (
    (isCounted || kind === 'cards' ? textOfRecord(workspace, entry, stacks) : meaningOf(workspace, entry)) ??
    verbatim('')
  );
}

interface Props {
  of: Origin;
  /** In place of its name. */
  title?: Text;
  stacks?: number;
  children: ReactElement;
}

function Tip({ of, title, stacks }: Omit<Props, 'children'>) {
  const t = useTranslate();
  const workspace = useWorkspace();
  return (
    <div style={{ fontSize: 12.5, fontWeight: 400, whiteSpace: 'pre-line' }}>
      <b style={{ display: 'block' }}>{t(title ?? nameOfId(workspace, of.kind, of.id))}</b>
      {t(ruleText(workspace, of, stacks))}
    </div>
  );
}

export const RuleTip = ({ children, ...tip }: Props) => (
  <Tooltip describeChild disableInteractive enterDelay={100} title={<Tip {...tip} />}>
    {children}
  </Tooltip>
);
