import {
  Box,
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControlLabel,
  Radio,
  RadioGroup,
  Typography,
} from '@mui/material';
import { useMemo, useState } from 'react';
import { mergeFile } from '#shared/changes/merge-file';
import type { Side } from '#shared/json/merge';
import type { FileChange } from '#shared/workspace/files';
import { textOf } from '#shared/workspace/workspace';
import { conflictMessages as messages } from '../i18n/changes';
import { useLanguage } from '../i18n/use-language';
import { settleConflicts } from '../session/conflicts';
import { useSession, useWorkspace } from '../session/session-state';
import { reportError } from '../shell/app-state';
import { disputeKey, viewOfConflict } from './conflict-view';

const sides: readonly Side[] = ['mine', 'theirs'];
const twoColumns = { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1.5 };
/** More files than this are settled a page at a time. */
const mostAtOnce = 30;

function Choices({ conflicts }: { conflicts: readonly FileChange[] }) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const [chosen, setChosen] = useState<ReadonlyMap<string, Side>>(new Map());
  const files = useMemo(() => {
    // One file may have several waiting edits. Each is settled against the result of the one before.
    const firsts = [...new Map(conflicts.toReversed().map((conflict) => [conflict.path, conflict])).values()].reverse();
    return firsts.map((conflict) => ({
      conflict,
      divergence: {
        path: conflict.path,
        base: conflict.from,
        mine: conflict.to,
        theirs: textOf(workspace, conflict.path),
      },
    }));
  }, [conflicts, workspace]);
  const page = useMemo(
    () =>
      files.slice(0, mostAtOnce).map((file) => ({ ...file, ...viewOfConflict(workspace, file.divergence, language) })),
    [files, workspace, language],
  );

  const sideOf = (path: string, key: string): Side => chosen.get(`${path}\n${key}`) ?? 'mine';
  const settle = (only?: Side): void => {
    const choices = (only ? files : page).map(({ conflict, divergence }) => {
      const merged = only
        ? undefined
        : mergeFile(divergence, (collision) => sideOf(conflict.path, disputeKey(collision)));
      return [conflict, merged ?? divergence[only ?? sideOf(conflict.path, '')]] as const;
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
        {page.map(({ conflict: { path }, edits, disputes, isMergeable }) => (
          <Box
            key={path}
            sx={{ mt: 2, p: 2, display: 'grid', gap: 1.5, border: 1, borderColor: 'divider', borderRadius: 1.5 }}
          >
            <Typography variant="subtitle2" component="h3">
              {path}
            </Typography>
            <Box sx={twoColumns}>
              {sides.map((side) => (
                <Box key={side} sx={{ maxHeight: 140, overflowY: 'auto' }}>
                  <Typography variant="caption" color="textSecondary">
                    {messages[side][language]}
                  </Typography>
                  {edits[side].map((line, index) => (
                    <Typography key={index}>{line}</Typography>
                  ))}
                </Box>
              ))}
            </Box>
            {disputes.length === 0 && <Typography color="success">{messages.bothKept[language]}</Typography>}
            {disputes.map((dispute) => (
              <div key={dispute.key}>
                <Typography sx={{ mb: 0.5, fontWeight: 600 }}>{dispute.label}</Typography>
                <RadioGroup aria-label={dispute.label} value={sideOf(path, dispute.key)} sx={twoColumns}>
                  {sides.map((side) => (
                    <FormControlLabel
                      key={side}
                      value={side}
                      label={dispute[side]}
                      control={
                        <Radio
                          slotProps={{ input: { 'aria-label': `${messages[side][language]}: ${dispute[side]}` } }}
                        />
                      }
                      onChange={() => setChosen(new Map(chosen).set(`${path}\n${dispute.key}`, side))}
                      slotProps={{
                        typography: {
                          sx: {
                            flex: 1,
                            maxHeight: 200,
                            overflow: 'auto',
                            whiteSpace: 'pre-wrap',
                            fontSize: isMergeable ? 13 : 11.5,
                          },
                        },
                      }}
                      sx={{
                        m: 0,
                        p: 0.5,
                        border: 1,
                        borderRadius: 1,
                        borderColor: sideOf(path, dispute.key) === side ? 'primary.main' : 'divider',
                      }}
                    />
                  ))}
                </RadioGroup>
              </div>
            ))}
          </Box>
        ))}
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={() => settle('mine')}>
          {messages.allMine[language]}
        </Button>
        <Button color="inherit" onClick={() => settle('theirs')}>
          {messages.allTheirs[language]}
        </Button>
        <Button variant="contained" onClick={() => settle()}>
          {(page.some(({ disputes }) => disputes.length > 0) ? messages.apply : messages.keepBoth)[language]}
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
