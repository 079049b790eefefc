import PlayArrow from '@mui/icons-material/PlayArrow';
import { Button, Tooltip } from '@mui/material';
import { memo, useEffect } from 'react';
import type { Entry } from '#shared/workspace/entry';
import { useApp } from '../../../kit/app-state';
import { chordOf } from '../../../kit/keys';
import { useTranslate } from '../../../kit/use-language';
import { trialMessages as messages } from './messages';
import { tryAction, tryChord } from './try-record';

let inspected: Entry | undefined;

/** For the palette: trying whatever the inspector shows. */
export const tryInspected = () => tryAction(inspected);

window.addEventListener('keydown', (event) => {
  if (chordOf(event) === tryChord && !useApp.getState().dialog) tryInspected()?.run();
});

const Trigger = memo(({ label, words }: { label: string; words: string }) => (
  <Tooltip title={`${label} (${tryChord})`} aria-label={label}>
    <Button
      variant="contained"
      startIcon={<PlayArrow />}
      onClick={() => tryInspected()?.run()}
      sx={{ flex: 'none', py: 0.25, pl: 1, '& .MuiButton-startIcon': { mr: 0.25 } }}
    >
      {words}
    </Button>
  </Tooltip>
));

export function TryButton({ entry }: { entry: Entry }) {
  const t = useTranslate();
  useEffect(() => {
    inspected = entry;
    return () => (inspected = undefined);
  }, [entry]);
  const action = tryAction(entry);
  const words = ['cards', 'relics', 'summons'].includes(entry.table.plays?.as ?? entry.kind)
    ? messages.short
    : messages.play;
  return action && <Trigger label={t(action.label)} words={t(words)} />;
}
