import { Box } from '@mui/material';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useMemo, useRef } from 'react';
import { create } from 'zustand';
import { groupsOf, isDesignFinding, type Group } from '#shared/checks/groups';
import type { Problem } from '#shared/checks/problem';
import { useAllProblems } from '../../../session/other-problems';
import { GroupRow, ProblemRow } from './ProblemRows';

const rowHeight = 28;
const mostRows = 5.5;

type Unfolded = Partial<Record<string, boolean>>;
/** By rule. Until the user says, only a group of errors is open. */
const useUnfolded = create<Unfolded>(() => ({}));
const isOpenIn = (unfolded: Unfolded, { rule, severity }: Group): boolean => unfolded[rule] ?? severity === 'error';

/** Faults in the data stand alone, and the design's findings fold by check, so that they cannot bury one. */
function rowsOf(problems: readonly Problem[], unfolded: Unfolded): (Problem | Group)[] {
  const faults = problems.filter((problem) => !isDesignFinding(problem));
  const groups = groupsOf(problems.filter(isDesignFinding));
  return [
    ...faults.filter(({ severity }) => severity !== 'note'),
    ...groups.flatMap((group) => (isOpenIn(unfolded, group) ? [group, ...group.problems] : [group])),
    ...faults.filter(({ severity }) => severity === 'note'),
  ];
}

export function ProblemList() {
  const problems = useAllProblems();
  const unfolded = useUnfolded();
  const rows = useMemo(() => rowsOf(problems, unfolded), [problems, unfolded]);
  const scroller = useRef<HTMLDivElement>(null);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
  });
  return (
    <Box ref={scroller} sx={{ height: Math.min(rows.length, mostRows) * rowHeight + 6, overflowY: 'auto' }}>
      <Box role="list" sx={{ position: 'relative', height: virtual.getTotalSize() }}>
        {virtual.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          if (!row) return null;
          return (
            <Box
              key={index}
              role="listitem"
              style={{ top: start }}
              sx={{
                position: 'absolute',
                left: 0,
                right: 0,
                height: rowHeight,
                pr: 1,
                display: 'flex',
                '&:hover': { bgcolor: 'action.hover' },
              }}
            >
              {'problems' in row ? (
                <GroupRow
                  group={row}
                  isOpen={isOpenIn(unfolded, row)}
                  onToggle={() => useUnfolded.setState({ [row.rule]: !isOpenIn(unfolded, row) })}
                />
              ) : (
                <ProblemRow problem={row} />
              )}
            </Box>
          );
        })}
      </Box>
    </Box>
  );
}
