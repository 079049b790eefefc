import { Box } from '@mui/material';
import { useState, type DragEvent, type ReactNode } from 'react';
import { slotNames } from '#shared/stage/art/messages';
import { mainSlotOf } from '#shared/stage/fit';
import type { Spec } from '#shared/stage/spec';
import { inBackground } from '../../kit/app-state';
import { useTranslate } from '../../kit/use-language';
import { addArt } from './art/add-art';
import { droppedFiles } from './art/dropped-files';
import { stageMessages as messages } from './messages';
import { stageColors } from './paint/colors';
import { useStage } from './stage-state';

const veil = {
  position: 'absolute',
  inset: 8,
  display: 'grid',
  placeItems: 'center',
  fontSize: 16,
  fontWeight: 650,
  color: stageColors.text,
  bgcolor: `${stageColors.ruler}b0`,
  border: `2px dashed ${stageColors.effect}`,
  borderRadius: 2,
  pointerEvents: 'none',
};

/** Files dropped here become the art that stands for the skill's box. */
export function ArtDrop({ spec, children }: { spec: Spec; children: ReactNode }) {
  const t = useTranslate();
  const [isOver, setOver] = useState(false);
  const slot = spec.skill.kind === 'clone' ? 'cast' : mainSlotOf({ spec });
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover');
    if (event.type !== 'drop') return;
    useStage.setState({ tab: 'art' });
    inBackground(droppedFiles(event.dataTransfer).then((files) => addArt(spec.id, slot, files)));
  };
  return (
    <Box
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      sx={{ flex: 1, minHeight: 0, display: 'flex', position: 'relative' }}
    >
      {children}
      {isOver && <Box sx={veil}>{t(messages.dropArt(slotNames[slot]))}</Box>}
    </Box>
  );
}
