import { Box } from '@mui/material';
import { memo, type PointerEvent } from 'react';
import { useStore } from 'zustand';
import { chordOf } from '../../../kit/keys';
import { useTranslate } from '../../../kit/use-language';
import { timelineMessages as messages } from '../messages';
import { stageColors } from '../paint/colors';
import { useCanvas } from '../use-canvas';
import { frameAtX, heightOf, paintTracks, placeOfFrame, type Tracks } from './paint-tracks';
import { playerKeys, seek, type Player } from './player';

function Scrubber({ player, length }: { player: Player; length: number }) {
  const t = useTranslate();
  const frame = useStore(player, (playback) => playback.frame);
  const scrub = ({ currentTarget, clientX }: PointerEvent): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(player, frameAtX(clientX - left, width, length));
  };
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={t(messages.frame)}
      aria-valuemin={0}
      aria-valuemax={length - 1}
      aria-valuenow={frame}
      onPointerDown={(press) => {
        press.currentTarget.setPointerCapture(press.pointerId);
        scrub(press);
      }}
      onPointerMove={(move) => move.currentTarget.hasPointerCapture(move.pointerId) && scrub(move)}
      onKeyDown={(event) => {
        const act = playerKeys(player)[chordOf(event)];
        if (act) event.preventDefault();
        act?.();
      }}
    >
      <div style={{ left: placeOfFrame(frame, length) }} />
    </div>
  );
}

const style = {
  position: 'relative',
  flex: 'none',
  '& canvas': { display: 'block', width: '100%', height: '100%' },
  '& [role=slider]': { position: 'absolute', inset: 0, cursor: 'ew-resize', touchAction: 'none', outlineOffset: -2 },
  '& [role=slider]:focus-visible': { outline: `2px solid ${stageColors.text}` },
  '& [role=slider] div': {
    position: 'absolute',
    top: 15,
    bottom: 4,
    width: '1px',
    bgcolor: stageColors.text,
    '&::before': {
      content: '""',
      position: 'absolute',
      left: -4,
      border: '4.5px solid transparent',
      borderTop: `6px solid ${stageColors.text}`,
    },
  },
};

export const Timeline = memo(function Timeline({ player, ...tracks }: Tracks & { player: Player }) {
  // The tracks' names are painted.
  useTranslate();
  const canvas = useCanvas((context, { width }) => paintTracks(context, width, tracks));
  return (
    <Box sx={style} style={{ height: heightOf(tracks) }}>
      <canvas ref={canvas} aria-hidden />
      <Scrubber player={player} length={tracks.length} />
    </Box>
  );
});
