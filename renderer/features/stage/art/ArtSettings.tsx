import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { z } from 'zod';
import { sameJson, type Json } from '#shared/base/json/value';
import { stageFileOf } from '#shared/base/paths';
import { verbatim } from '#shared/base/text';
import { artSchema, frameCountOf, mostArtFrames, type Art, type ArtSlot } from '#shared/stage/art/art';
import type { SpriteGrid } from '#shared/stage/art/guess-grid';
import { artFieldNames as names } from '#shared/stage/art/messages';
import { setArtValue, setPivot } from '#shared/stage/art/put-art';
import { alignments } from '#shared/stage/art/unity-meta';
import { Dropdown, optionsOf } from '../../../kit/Dropdown';
import { FormGrid, GridSpan } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import type { Images } from '../images';
import { ArtNumber } from './ArtNumber';
import { ArtPicture, checkerboard, frameSizeOf } from './ArtPicture';
import { alignmentNames, artMessages as messages } from './messages';

interface Props {
  skill: string;
  slot: ArtSlot;
  art: Art;
}

const presets = new Map(Object.entries(alignments));
const pivotPart = artSchema.shape.pivot.unwrap().def.items[0];
const sizeText = (sides: readonly number[]): string => sides.map((side) => Number(side.toFixed(2))).join('×');

function GridSettings({ skill, slot, art }: Props) {
  const { columns = 1, rows = 1, skip = 0, count } = art.grid ?? {};
  const set = (grid: SpriteGrid) => setArtValue(skill, slot, 'grid', grid.columns * grid.rows > 1 ? grid : undefined);
  const fields = [
    [messages.columns, columns, mostArtFrames, (value: number) => set({ columns: value, rows })],
    [messages.rows, rows, mostArtFrames, (value: number) => set({ columns, rows: value })],
    [
      messages.first,
      skip + 1,
      columns * rows,
      (value: number) => set({ columns, rows, skip: value - 1 || undefined, count }),
    ],
    [
      messages.count,
      frameCountOf(art),
      Math.min(mostArtFrames, columns * rows - skip),
      (value: number) => set({ columns, rows, skip: skip || undefined, count: value }),
    ],
  ] as const;
  return fields.map(([label, value, most, commandFor]) => (
    <GridSpan key={label.en} columns={3}>
      <ArtNumber {...{ slot, label, value, commandFor }} file={stageFileOf(skill)} schema={z.int().min(1).max(most)} />
    </GridSpan>
  ));
}

export function ArtSettings({ skill, slot, art, images }: Props & { images: Images }) {
  const t = useTranslate();
  const place = { file: stageFileOf(skill), slot };
  const set = (key: keyof Art, value: Json | undefined) => setArtValue(skill, slot, key, value);
  const preset = [...presets].find(([, pivot]) => sameJson(pivot, art.pivot))?.[0] ?? 'custom';
  const size = frameSizeOf(art, images);
  return (
    <Box sx={{ px: 1.5, pb: 1 }}>
      <Box sx={{ ...checkerboard, display: 'flex', justifyContent: 'center' }}>
        <ArtPicture
          {...{ art, images }}
          width={280}
          height={132}
          label={t(messages.clickPivot)}
          onPivot={(pivot) => tryEdit(setPivot(skill, slot, pivot))}
        />
      </Box>
      <Typography
        variant="caption"
        component="p"
        color="textSecondary"
        sx={{ mt: 0.5, mb: 1.75, display: 'flex', flexWrap: 'wrap', columnGap: 1, justifyContent: 'space-between' }}
      >
        <span>
          {size && t(messages.size(sizeText(size.map((side) => side * art.pixelsPerUnit)), sizeText(size)))}
          {art.scale !== 1 && ` · ${t(messages.exportedAt(Number((art.scale * 100).toFixed(1))))}`}
        </span>
        <span>{t(messages.clickPivot)}</span>
      </Typography>
      <FormGrid>
        {art.clips && (
          <GridSpan columns={12}>
            <Dropdown
              label={names.clip}
              value={art.clip ?? ''}
              options={[
                { value: '', label: messages.allFrames },
                ...art.clips.map(({ name }) => ({ value: name, label: verbatim(name) })),
              ]}
              onChange={(name) => tryEdit(set('clip', name || undefined))}
            />
          </GridSpan>
        )}
        {(['pixelsPerUnit', 'frameRate'] as const).map((key) => (
          <GridSpan key={key} columns={6}>
            <ArtNumber
              {...place}
              label={names[key]}
              value={art[key]}
              schema={artSchema.shape[key]}
              commandFor={(value) => set(key, value)}
            />
          </GridSpan>
        ))}
        <GridSpan columns={6}>
          <Dropdown
            label={names.pivot}
            value={preset}
            options={optionsOf({ ...alignmentNames, ...(preset === 'custom' && { custom: messages.custom }) })}
            onChange={(name) => tryEdit(setPivot(skill, slot, presets.get(name) ?? art.pivot))}
          />
        </GridSpan>
        {([0, 1] as const).map((axis) => (
          <GridSpan key={axis} columns={3}>
            <ArtNumber
              {...place}
              label={axis === 0 ? messages.pivotX : messages.pivotY}
              value={art.pivot[axis]}
              step={0.05}
              schema={pivotPart}
              commandFor={(value) => setPivot(skill, slot, axis === 0 ? [value, art.pivot[1]] : [art.pivot[0], value])}
            />
          </GridSpan>
        ))}
        {!art.frames && art.images.length === 1 && <GridSettings {...{ skill, slot, art }} />}
      </FormGrid>
      <Box sx={{ mt: 0.75, pl: 0.75 }}>
        {(['loop', 'smooth'] as const).map((key) => (
          <FormControlLabel
            key={key}
            label={t(names[key])}
            control={<Checkbox checked={art[key]} onChange={(_, checked) => tryEdit(set(key, checked))} />}
          />
        ))}
      </Box>
    </Box>
  );
}
