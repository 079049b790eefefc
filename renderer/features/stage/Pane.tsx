import { Box } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { useTranslate } from '../../kit/use-language';
import { stageColors } from './paint/colors';

const style = {
  position: 'relative',
  minWidth: 0,
  minHeight: 0,
  overflow: 'hidden',
  bgcolor: stageColors.ground,
  '& > p': { position: 'absolute', m: 0, top: 24, left: 28, right: 6, pointerEvents: 'none' },
  '& > p span': {
    display: 'inline-block',
    m: '0 4px 4px 0',
    p: '1px 7px',
    borderRadius: 1,
    fontSize: 11.5,
    color: stageColors.faint,
    bgcolor: `${stageColors.ruler}d0`,
  },
  '& > p span:first-of-type': { color: stageColors.text, fontWeight: 650 },
};

/** A canvas with its captions. */
export function Pane({ captions, children }: { captions: readonly (Text | false | undefined)[]; children: ReactNode }) {
  const t = useTranslate();
  return (
    <Box sx={style}>
      {children}
      <p>{captions.map((caption) => caption && <span key={caption.en}>{t(caption)}</span>)}</p>
    </Box>
  );
}

export const paneGrid = (columns: number) => ({
  display: 'grid',
  gridTemplateColumns: `repeat(${columns}, minmax(0, 1fr))`,
  gridAutoRows: 'minmax(0, 1fr)',
  gap: '2px',
  bgcolor: stageColors.axis,
});
