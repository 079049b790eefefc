import { Box } from '@mui/material';
import { memo, type KeyboardEvent } from 'react';
import { updateSettings } from '../../../kit/app-state';
import { clamp, dragHorizontally } from '../../../kit/drag';
import { useTranslate } from '../../../kit/use-language';
import { inspectorMessages as messages } from './messages';

const [least, most] = [340, 900];

/** The inspector's left edge. */
export const WidthHandle = memo(function WidthHandle({ width }: { width: number }) {
  const t = useTranslate();
  const resize = (keep: boolean) => (distance: number) =>
    updateSettings({ inspectorWidth: clamp(width - distance, least, most) }, keep);
  const onKeyDown = (event: KeyboardEvent): void => {
    const distance = { ArrowLeft: -20, ArrowRight: 20 }[event.key];
    if (distance === undefined) return;
    event.preventDefault();
    resize(true)(distance);
  };
  return (
    <Box
      role="separator"
      tabIndex={0}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={least}
      aria-valuemax={most}
      title={t(messages.resize)}
      onPointerDown={(press) => dragHorizontally(press, resize(false), resize(true))}
      onKeyDown={onKeyDown}
      sx={{
        position: 'absolute',
        zIndex: 10,
        left: -1,
        top: 0,
        bottom: 0,
        width: 5,
        cursor: 'col-resize',
        '&:hover, &:focus-visible': { bgcolor: 'primary.main', outline: 0 },
      }}
    />
  );
});
