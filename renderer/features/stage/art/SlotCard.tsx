import AddPhotoAlternateOutlined from '@mui/icons-material/AddPhotoAlternateOutlined';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import FolderOpenOutlined from '@mui/icons-material/FolderOpenOutlined';
import { Alert, Box, ButtonBase, Chip, LinearProgress, Typography } from '@mui/material';
import { useState, type DragEvent } from 'react';
import { valueAt } from '#shared/base/json/value';
import { artTypes, stageFileOf } from '#shared/base/paths';
import type { Text } from '#shared/base/text';
import { playOrderOf, secondsOf, type Art, type ArtSlot } from '#shared/stage/art/art';
import { artFieldNames, slotNames, stageProblemText } from '#shared/stage/art/messages';
import { removeArt } from '#shared/stage/art/put-art';
import { inBackground } from '../../../kit/app-state';
import { chooseFiles } from '../../../kit/files';
import { IconAction } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { useSession } from '../../../session/session-state';
import type { Images } from '../images';
import { addArt } from './add-art';
import { ArtPicture, checkerboard } from './ArtPicture';
import { ArtSettings } from './ArtSettings';
import { droppedFiles } from './dropped-files';
import { artMessages as messages } from './messages';

interface Props {
  skill: string;
  slot: ArtSlot;
  art: Art | undefined;
  images: Images;
  isOpen: boolean;
  onOpen(isOpen: boolean): void;
}

const accepted = [...Object.keys(artTypes), 'json', 'meta'].map((extension) => `.${extension}`).join();
const thumbnail = 44;

function useFault(art: Art | undefined, images: Images): Text | undefined {
  const missing = useSession(({ artVersions }) => art?.images.find((path) => !artVersions.has(path)));
  const unreadable = art?.images.map((path) => images.get(path)).find((loaded) => loaded && 'fault' in loaded);
  return missing === undefined
    ? unreadable && 'fault' in unreadable
      ? unreadable.fault
      : undefined
    : stageProblemText.missing(missing, 0);
}

export function SlotCard({ skill, slot, art, images, isOpen, onOpen }: Props) {
  const t = useTranslate();
  const [isOver, setOver] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const isStored = useSession(
    ({ workspace }) => valueAt(workspace.files.get(stageFileOf(skill))?.document, ['art', slot]) !== undefined,
  );
  const fault = useFault(art, images) ?? (isStored && !art ? messages.invalid : undefined);
  const name = slotNames[slot];

  const add = async (coming: Promise<File[]>): Promise<void> => {
    const files = await coming;
    if (files.length === 0) return;
    setBusy(true);
    await addArt(skill, slot, files);
    setBusy(false);
    onOpen(true);
  };
  const choose = (): void => inBackground(add(chooseFiles(accepted, true)));
  const drag = (event: DragEvent): void => {
    if (!event.dataTransfer.types.includes('Files')) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') inBackground(add(droppedFiles(event.dataTransfer)));
  };

  return (
    <Box
      component="section"
      aria-label={t(name)}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
      sx={{
        border: art ? '1px solid' : '1px dashed',
        borderColor: isOver ? 'primary.main' : art ? 'divider' : 'text.disabled',
        bgcolor: isOver ? 'action.selected' : undefined,
        borderRadius: 1,
        overflow: 'hidden',
      }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', pr: 0.5 }}>
        <ButtonBase
          aria-expanded={art && isOpen}
          onClick={art ? () => onOpen(!isOpen) : choose}
          sx={{ flex: 1, minWidth: 0, p: 1, gap: 1.25, font: 'inherit', textAlign: 'left' }}
        >
          <Box
            aria-hidden
            sx={{ ...(art && checkerboard), flex: 'none', width: thumbnail, display: 'grid', placeItems: 'center' }}
          >
            {art ? (
              <ArtPicture {...{ art, images }} width={thumbnail} height={thumbnail} label={t(name)} />
            ) : (
              <AddPhotoAlternateOutlined color="disabled" />
            )}
          </Box>
          <Box sx={{ flex: 1, minWidth: 0 }}>
            <Typography
              sx={{ fontWeight: 600, display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 0.75 }}
            >
              {t(name)}
              {art?.standIn && (
                <Chip
                  component="span"
                  variant="outlined"
                  color="warning"
                  label={t(artFieldNames.standIn)}
                  title={t(messages.standIn)}
                />
              )}
            </Typography>
            <Typography noWrap variant="caption" component="p" color="textSecondary" title={art?.images[0]}>
              {t(art ? messages.length(playOrderOf(art).length, secondsOf(art)) : messages.dropHere)}
              {art && !art.standIn && ` · ${art.images[0]?.split('/').at(-1)}`}
            </Typography>
          </Box>
        </ButtonBase>
        <IconAction icon={FolderOpenOutlined} label={messages.choose(name)} onClick={choose} />
        {isStored && (
          <IconAction
            icon={DeleteOutlined}
            label={messages.remove(name)}
            onClick={() => tryEdit(removeArt(skill, slot))}
          />
        )}
      </Box>
      {isBusy && <LinearProgress aria-label={t(messages.reading)} />}
      {fault && (
        <Alert severity="warning" sx={{ mx: 1.5, mb: 1.5, overflowWrap: 'anywhere' }}>
          {t(fault)}
        </Alert>
      )}
      {art && isOpen && <ArtSettings {...{ skill, slot, art, images }} />}
    </Box>
  );
}
