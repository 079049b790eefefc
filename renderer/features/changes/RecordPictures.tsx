import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box } from '@mui/material';
import { Fragment } from 'react';
import { imagesOfRecord } from '#shared/transfer/git/file-references';
import type { Entry } from '#shared/workspace/entry';
import type { Workspace } from '#shared/workspace/workspace';
import { CardFace } from '../records/cards/CardFace';
import { Thumbnail } from '../records/images';

const mostImages = 4;

export interface RecordPicture {
  card?: Entry<'cards'>;
  images: string[];
}

/** How a changed record looked and looks: a card's face, and the images that came or went. */
export function picturesOf(before: Entry | undefined, after: Entry | undefined): RecordPicture[] {
  const pictureOf = (entry: Entry | undefined, other: Entry | undefined): RecordPicture[] => {
    if (!entry) return [];
    const card = entry.kind === 'cards' ? entry : undefined;
    const known = [card?.value.art, ...(other ? imagesOfRecord(other) : [])];
    const images = [...new Set(imagesOfRecord(entry))].filter((image) => !known.includes(image));
    return card || images.length > 0 ? [{ card, images: images.slice(0, mostImages) }] : [];
  };
  return [...pictureOf(before, after), ...pictureOf(after, before)];
}

export const RecordPictures = ({
  pictures,
  workspace,
}: {
  pictures: readonly RecordPicture[];
  workspace: Workspace;
}) => (
  <Box
    sx={{
      flex: 'none',
      display: 'flex',
      alignItems: 'center',
      gap: 1,
      '& > [role=figure]': { width: 'clamp(130px, 20vh, 200px)' },
    }}
  >
    {pictures.map(({ card, images }, index) => (
      <Fragment key={index}>
        {index > 0 && <ArrowForward color="action" />}
        {card && <CardFace card={card.value} entry={card} workspace={workspace} />}
        {images.map((image) => (
          <Thumbnail key={image} path={image} size={96} />
        ))}
      </Fragment>
    ))}
  </Box>
);
