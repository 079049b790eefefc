import { Box, Typography } from '@mui/material';
import { useState } from 'react';
import { slots, type ArtSlot } from '#shared/stage/art/art';
import { stageOf } from '#shared/stage/stage-files';
import { findEntry } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { useImages } from '../images';
import { artMessages as messages } from './messages';
import { SlotCard } from './SlotCard';

export function ArtPanel({ skill }: { skill: string }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const stage = stageOf(workspace, skill);
  const { images } = useImages([stage]);
  const [chosen, setChosen] = useState<{ skill: string; slot: ArtSlot | undefined }>();
  const kind = findEntry(workspace, 'skills', skill)?.value.kind;
  const mainSlot: ArtSlot = kind === 'projectile' ? 'projectile' : kind === 'clone' ? 'cast' : 'hit';
  const open = chosen?.skill === skill ? chosen.slot : mainSlot;
  return (
    <Box sx={{ p: 1.5, display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1 }}>
      {[mainSlot, ...slots.filter((slot) => slot !== mainSlot)].map((slot) => (
        <SlotCard
          key={`${skill}/${slot}`}
          {...{ skill, slot, images }}
          art={stage.art[slot]}
          isOpen={slot === open}
          onOpen={(isOpen) => setChosen({ skill, slot: isOpen ? slot : undefined })}
        />
      ))}
      <Typography variant="caption" color="textSecondary">
        {t(messages.formats)}
      </Typography>
    </Box>
  );
}
