import { Button, Dialog, DialogActions, DialogContent, DialogTitle, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import type { MergeSide } from '#shared/base/json/merge';
import type { FileChange } from '#shared/storage/files';
import { inTermsOf, settleFile, type Picks } from '#shared/transfer/git/merge-file';
import { mostAtOnce } from '#shared/transfer/git/merge-versions';
import { textOf } from '#shared/workspace/workspace';
import { reportError } from '../../kit/app-state';
import { useLanguage } from '../../kit/use-language';
import { settleConflicts } from '../../session/conflicts';
import { useSession, useWorkspace } from '../../session/session-state';
import { viewOfConflict } from './conflict-view';
import { ConflictCard } from './ConflictCard';
import { conflictMessages as messages } from './messages';

function Choices({ conflicts }: { conflicts: readonly FileChange[] }) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const [chosen, setChosen] = useState<ReadonlyMap<string, Picks>>(new Map());
  const files = useMemo(() => {
    // One file may have several waiting edits. Each is settled against the result of the one before.
    const firsts = [...new Map(conflicts.toReversed().map((conflict) => [conflict.path, conflict])).values()].reverse();
    return firsts.map((conflict) => ({
      conflict,
      divergence: inTermsOf(workspace.schema, {
        path: conflict.path,
        base: conflict.from,
        mine: conflict.to,
        theirs: textOf(workspace, conflict.path),
      }),
    }));
  }, [conflicts, workspace]);
  const page = useMemo(
    () =>
      files
        .slice(0, mostAtOnce)
        .map((file) => ({ ...file, view: viewOfConflict(workspace, file.divergence, language) })),
    [files, workspace, language],
  );

  const sideOf = (path: string, key: string): MergeSide => chosen.get(path)?.[key] ?? 'mine';
  const hasChosen = chosen.size > 0;
  /** `rest` is the side for whatever has not been chosen, on every page. */
  const settle = (rest?: MergeSide): void => {
    const choices = (rest ? files : page).map(({ conflict, divergence }) => {
      const picks = { '': rest ?? 'mine', ...chosen.get(conflict.path) };
      return [
        conflict,
        rest && !hasChosen ? divergence[rest] : settleFile(divergence, picks, workspace.schema),
      ] as const;
    });
    try {
      settleConflicts(new Map(choices));
      setChosen(new Map());
    } catch (error) {
      reportError(error);
    }
  };

  return (
    <Dialog open fullWidth maxWidth="md" transitionDuration={100}>
      <DialogTitle>{messages.title[language]}</DialogTitle>
      <DialogContent>
        <Typography color="textSecondary">{messages.intro[language]}</Typography>
        {page.map(({ conflict: { path }, view }) => (
          <ConflictCard
            key={path}
            path={path}
            view={view}
            sideNames={messages}
            sideOf={(key) => sideOf(path, key)}
            onChoose={(key, side) => setChosen(new Map(chosen).set(path, { ...chosen.get(path), [key]: side }))}
          />
        ))}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={() => settle('mine')}>
          {(hasChosen ? messages.restMine : messages.allMine)[language]}
        </Button>
        <Button color="inherit" onClick={() => settle('theirs')}>
          {(hasChosen ? messages.restTheirs : messages.allTheirs)[language]}
        </Button>
        <Button variant="contained" onClick={() => settle()}>
          {(page.some(({ view }) => view.disputes.length > 0) ? messages.apply : messages.keepBoth)[language]}
        </Button>
      </DialogActions>
    </Dialog>
  );
}

/** It has no Cancel: until the user chooses, one of the two sides is not on disk. */
export function ConflictDialog() {
  const conflicts = useSession((session) => session.conflicts);
  return conflicts.length > 0 && <Choices conflicts={conflicts} />;
}
