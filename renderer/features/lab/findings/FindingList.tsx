import { Box, Button, ButtonBase, Typography } from '@mui/material';
import { useMemo } from 'react';
import type { Text } from '#shared/base/text';
import { undismiss, type Dismissed } from '#shared/checks/dismissal';
import type { Group } from '#shared/checks/groups';
import { dismissalText } from '#shared/checks/messages';
import type { Problem } from '#shared/checks/problem';
import { findEntry, nameOfId, tableOf } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { VirtualList } from '../../../kit/VirtualList';
import { tryEdit } from '../../../session/edit';
import { usesPart } from '../../../session/game-parts';
import { savedWorkspace } from '../../../session/session-state';
import { goTo } from '../../records/problems/go-to';
import { findingMessages as messages } from '../../records/problems/messages';
import { FixAllButton, ProblemActions } from '../../records/problems/ProblemActions';
import { SeverityIcon } from '../../records/problems/SeverityIcon';
import { labTabNames } from '../messages';

export type Listed = Problem | Dismissed;

function Heading({ group: { title, explanation, problems } }: { group: Group<Listed> }) {
  const t = useTranslate();
  return (
    <Box sx={{ pt: 2, pb: 1, pl: 1, display: 'flex', alignItems: 'flex-start', gap: 2 }}>
      <Box sx={{ flex: 1 }}>
        <Typography variant="subtitle2" component="h2" sx={{ fontSize: 14 }}>
          {t(title)} · {problems.length}
        </Typography>
        <Typography color="textSecondary" sx={{ maxWidth: 780 }}>
          {t(explanation)}
        </Typography>
      </Box>
      <FixAllButton problems={problems.filter((problem) => !('reason' in problem))} />
    </Box>
  );
}

/** Tells apart two cards of one name. */
function homeOf({ kind, key = '' }: Problem): Text | undefined {
  const card = kind === 'cards' ? findEntry(savedWorkspace(), kind, key) : undefined;
  return card && usesPart('classes')
    ? nameOfId(savedWorkspace(), 'pools', card.value.pool)
    : kind
      ? tableOf(savedWorkspace(), kind).name
      : undefined;
}

function Finding({ problem }: { problem: Listed }) {
  const t = useTranslate();
  const home = homeOf(problem);
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        borderTop: 1,
        borderColor: 'divider',
        '&:hover': { bgcolor: 'action.hover' },
      }}
    >
      <ButtonBase
        onClick={() => goTo(problem)}
        sx={{ flex: 1, minWidth: 0, p: 1, gap: 1, font: 'inherit', textAlign: 'left' }}
      >
        <SeverityIcon severity={problem.severity} />
        <Typography noWrap component="span" variant="caption" color="textSecondary" sx={{ width: 76, flex: 'none' }}>
          {home && t(home)}
        </Typography>
        <Typography component="span" sx={{ flex: 1, overflowWrap: 'anywhere' }}>
          {t(problem.message)}
          {'reason' in problem && (
            <Typography component="span" color="textSecondary" sx={{ display: 'block' }}>
              {t(dismissalText.because(problem.reason))}
            </Typography>
          )}
        </Typography>
      </ButtonBase>
      {'reason' in problem ? (
        <Button sx={{ flex: 'none' }} onClick={() => tryEdit(undismiss(problem))}>
          {t(messages.restore)}
        </Button>
      ) : (
        <ProblemActions problem={problem} />
      )}
    </Box>
  );
}

export function FindingList({ groups }: { groups: readonly Group<Listed>[] }) {
  const rows = useMemo(() => groups.flatMap((group) => [group, ...group.problems]), [groups]);
  return (
    <VirtualList label={labTabNames.findings} items={rows}>
      {(row) => <Box sx={{ px: 1.5 }}>{'problems' in row ? <Heading group={row} /> : <Finding problem={row} />}</Box>}
    </VirtualList>
  );
}
