import Add from '@mui/icons-material/Add';
import CenterFocusWeak from '@mui/icons-material/CenterFocusWeak';
import Remove from '@mui/icons-material/Remove';
import { Box } from '@mui/material';
import { useRef, type ReactNode } from 'react';
import type { Rect } from '#shared/stage/geometry';
import { IconAction } from '../../kit/IconAction';
import { useScreenKeys } from '../../kit/use-screen-keys';
import { stageMessages as messages } from './messages';
import { framing, zoomed } from './paint/camera';
import { stageColors } from './paint/colors';
import { paneGrid } from './Pane';
import { useStage } from './stage-state';
import { sizeOf } from './use-canvas';

const buttons = {
  position: 'absolute',
  right: 8,
  bottom: 8,
  display: 'flex',
  borderRadius: 1,
  bgcolor: `${stageColors.ruler}d0`,
  '& button': { color: stageColors.faint, '&:hover': { color: stageColors.text } },
};

/** The stage's panes, which share one camera, and the buttons that move it. */
export function StageArea({ extent, columns, children }: { extent: Rect; columns: number; children: ReactNode }) {
  const area = useRef<HTMLDivElement>(null);
  const zoomBy = (factor: number) => (): void => {
    const canvas = area.current?.querySelector('canvas');
    if (!canvas) return;
    const size = sizeOf(canvas);
    const view = { ...size, ...(useStage.getState().camera ?? framing(extent, size)) };
    useStage.setState({ camera: zoomed(view, factor, [size.width / 2, size.height / 2]) });
  };
  const [zoomIn, zoomOut, frameAll] = [zoomBy(1.25), zoomBy(0.8), () => useStage.setState({ camera: undefined })];
  useScreenKeys({ '=': zoomIn, '+': zoomIn, 'Shift++': zoomIn, '-': zoomOut, 0: frameAll });
  return (
    <Box ref={area} data-stage sx={{ ...paneGrid(columns), flex: 1, minHeight: 0, position: 'relative' }}>
      {children}
      <Box sx={buttons}>
        <IconAction repeats icon={Remove} label={messages.zoomOut} chord="-" onClick={zoomOut} />
        <IconAction repeats icon={Add} label={messages.zoomIn} chord="+" onClick={zoomIn} />
        <IconAction icon={CenterFocusWeak} label={messages.frameAll} chord="0" onClick={frameAll} />
      </Box>
    </Box>
  );
}
