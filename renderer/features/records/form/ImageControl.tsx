import ImageOutlined from '@mui/icons-material/ImageOutlined';
import { Box, Button, Typography } from '@mui/material';
import { useRef, useState } from 'react';
import { artTypes } from '#shared/base/paths';
import { inBackground } from '../../../kit/app-state';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { addImage, Thumbnail } from '../images';
import { wordIn } from './choice-controls';
import { setValue, troubleOf, type PartOf } from './form-part';
import { formMessages as messages } from './messages';
import { Titled } from './Titled';

export function ImageControl({ part }: { part: PartOf<'image'> }) {
  const t = useTranslate();
  const { art } = useWorkspace();
  const picker = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const path = wordIn(part.value);
  const take = async (file: File | undefined): Promise<void> => file && setValue(part, await addImage(file));
  const missing = path !== '' && !art.has(path) ? messages.noSuchImage : undefined;
  return (
    <Titled clears part={part} trouble={troubleOf(part) ?? missing}>
      <Box
        onDragOver={(event) => {
          event.preventDefault();
          setIsOver(true);
        }}
        onDragLeave={() => setIsOver(false)}
        onDrop={(event) => {
          event.preventDefault();
          setIsOver(false);
          inBackground(take(event.dataTransfer.files[0]));
        }}
        sx={{
          p: 0.75,
          pr: 1,
          display: 'flex',
          alignItems: 'center',
          gap: 1.25,
          border: '1px dashed',
          borderColor: isOver ? 'primary.main' : 'text.disabled',
          bgcolor: isOver ? 'action.hover' : undefined,
          borderRadius: 1,
        }}
      >
        <Box
          sx={{
            width: 44,
            height: 44,
            flex: 'none',
            display: 'grid',
            placeItems: 'center',
            borderRadius: 1,
            bgcolor: 'action.hover',
          }}
        >
          <Thumbnail path={path} size={44} otherwise={<ImageOutlined color="disabled" />} />
        </Box>
        <Typography
          variant="body2"
          color={path ? 'textPrimary' : 'textSecondary'}
          sx={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}
        >
          {path || (part.placeholder ?? t(messages.dropImage))}
        </Typography>
        <Button
          variant="outlined"
          title={t(messages.chooseImageFor(part.label))}
          sx={{ flex: 'none' }}
          onClick={() => picker.current?.click()}
        >
          {t(messages.chooseImage)}
        </Button>
        <input
          ref={picker}
          hidden
          type="file"
          accept={Object.values(artTypes).join()}
          onChange={({ target }) => inBackground(take(target.files?.[0]).finally(() => (target.value = '')))}
        />
      </Box>
    </Titled>
  );
}
