import Close from '@mui/icons-material/Close';
import { Box, Button, Typography } from '@mui/material';
import { useRef } from 'react';
import { artTypes } from '#shared/base/paths';
import { setFields } from '#shared/workspace/commands/set-fields';
import type { Entry } from '#shared/workspace/entry';
import { inBackground } from '../../../kit/app-state';
import { IconAction } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { cardMessages as messages } from '../inspector/messages';
import { giveArt } from './art';

export function ArtControl({ card }: { card: Entry<'cards'> }) {
  const t = useTranslate();
  const picker = useRef<HTMLInputElement>(null);
  const { art } = card.value;
  return (
    <Box
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        inBackground(giveArt(card, event.dataTransfer.files[0]));
      }}
      sx={{
        p: 1.25,
        display: 'flex',
        alignItems: 'center',
        gap: 1,
        border: '1px dashed',
        borderColor: 'text.disabled',
        borderRadius: 1,
      }}
    >
      <Typography variant="body2" color={art ? 'textPrimary' : 'textSecondary'} sx={{ flex: 1, minWidth: 0 }}>
        {art ?? t(messages.emblem)}
      </Typography>
      {art !== undefined && (
        <IconAction
          icon={Close}
          label={messages.removeArt}
          onClick={() => tryEdit(setFields([card], { art: undefined }))}
        />
      )}
      <Button variant="outlined" sx={{ flex: 'none' }} onClick={() => picker.current?.click()}>
        {t(messages.chooseArt)}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        accept={Object.values(artTypes).join()}
        onChange={({ target }) => inBackground(giveArt(card, target.files?.[0]).finally(() => (target.value = '')))}
      />
    </Box>
  );
}
