import ChevronLeft from '@mui/icons-material/ChevronLeft';
import ChevronRight from '@mui/icons-material/ChevronRight';
import Pause from '@mui/icons-material/Pause';
import PlayArrow from '@mui/icons-material/PlayArrow';
import Repeat from '@mui/icons-material/Repeat';
import SkipNext from '@mui/icons-material/SkipNext';
import SlowMotionVideo from '@mui/icons-material/SlowMotionVideo';
import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { CastRun } from '#shared/stage/simulate';
import { IconAction } from '../../../kit/IconAction';
import { IconToggle } from '../../../kit/IconToggle';
import { useTranslate } from '../../../kit/use-language';
import { timelineMessages as messages } from '../messages';
import { seekNext, stepBy, togglePlaying, type Player } from './player';

export const hitFrames = (runs: readonly CastRun[]): number[] =>
  runs.flatMap(({ hits }) => hits.map(({ frame }) => frame));

function Clock({ player, frameRate }: { player: Player; frameRate: number }) {
  const t = useTranslate();
  const frame = useStore(player, (playback) => playback.frame);
  return (
    <Typography noWrap sx={{ width: 84, flex: 'none', ml: 0.5, fontVariantNumeric: 'tabular-nums' }}>
      <b>{frame}</b>{' '}
      <Typography component="span" variant="caption" color="textSecondary">
        {t(messages.seconds((frame / frameRate).toFixed(2)))}
      </Typography>
    </Typography>
  );
}

interface Props {
  player: Player;
  runs: readonly CastRun[];
  frameRate: number;
  children?: ReactNode;
}

export function Transport({ player, runs, frameRate, children }: Props) {
  const playing = useStore(player, (playback) => playback.playing);
  const loops = useStore(player, (playback) => playback.loops);
  const slow = useStore(player, (playback) => playback.slow);
  return (
    <Box sx={{ px: 1, py: 0.5, display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: 0.25 }}>
      <IconAction repeats icon={ChevronLeft} label={messages.back} chord="←" onClick={() => stepBy(player, -1)} />
      <IconAction
        icon={playing ? Pause : PlayArrow}
        label={playing ? messages.pause : messages.play}
        chord="Space"
        onClick={() => togglePlaying(player)}
      />
      <IconAction repeats icon={ChevronRight} label={messages.forward} chord="→" onClick={() => stepBy(player, 1)} />
      <IconAction
        repeats
        icon={SkipNext}
        label={messages.nextHit}
        chord="H"
        onClick={() => seekNext(player, hitFrames(runs))}
      />
      <Clock player={player} frameRate={frameRate} />
      <IconToggle icon={Repeat} label={messages.loop} isOn={loops} onChange={(on) => player.setState({ loops: on })} />
      <IconToggle
        icon={SlowMotionVideo}
        label={messages.slow}
        isOn={slow}
        onChange={(on) => player.setState({ slow: on })}
      />
      {children}
    </Box>
  );
}
