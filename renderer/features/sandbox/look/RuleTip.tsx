import { Tooltip } from '@mui/material';
import type { ReactElement } from 'react';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import type { Origin } from '#shared/battle/events';
import { linesOf, unmarked } from '#shared/rules/say';
import { textOfRecord } from '#shared/workspace/card-text';
import { meaningOf } from '#shared/workspace/meaning';
import { vocabularyOf } from '#shared/workspace/vocabulary';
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

/** Of a unit or a card only the abilities, without its moves or effects. */
export function abilityText(workspace: Workspace, origin: Origin): Text {
  const entry = findEntry(workspace, origin.kind, origin.id);
  if (entry?.kind !== 'units' && entry?.kind !== 'summons' && entry?.kind !== 'cards')
    return ruleText(workspace, origin);
  const voice = { vocabulary: vocabularyOf(workspace), isPlayer: entry.kind === 'cards' };
  const lines = linesOf('ability', entry.value.abilities, voice);
  return lines.length > 0 ? unmarked(joinTexts(lines, ' ')) : ruleText(workspace, origin);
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
