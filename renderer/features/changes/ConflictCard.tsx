import { Box, Chip, FormControlLabel, Radio, RadioGroup, Typography } from '@mui/material';
import type { MergeSide } from '#shared/base/json/merge';
import type { Text } from '#shared/base/text';
import { mergeSides } from '#shared/transfer/git/merge-versions';
import { useTranslate } from '../../kit/use-language';
import type { ConflictView } from './conflict-view';
import { conflictMessages as messages } from './messages';
import { Picture } from './Picture';

const twoColumns = { display: 'grid', gridTemplateColumns: 'repeat(2, minmax(0, 1fr))', gap: 1.5 };

interface Props {
  path: string;
  note?: Text;
  view: ConflictView;
  sideNames: Record<MergeSide, Text>;
  sideOf(key: string): MergeSide | undefined;
  onChoose(key: string, side: MergeSide): void;
}

/** What each side did to one file, and a choice for each value that they disagree on. */
export function ConflictCard({ path, note, view, sideNames, sideOf, onChoose }: Props) {
  const t = useTranslate();
  const { edits, disputes, showsSource } = view;
  const value = {
    flex: 1,
    maxHeight: 200,
    overflow: 'auto',
    whiteSpace: 'pre-wrap',
    fontSize: showsSource ? 11.5 : 13,
  };
  return (
    <Box sx={{ mt: 2, p: 2, display: 'grid', gap: 1.5, border: 1, borderColor: 'divider', borderRadius: 1.5 }}>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography variant="subtitle2" component="h3">
          {path}
        </Typography>
        {note && <Chip label={t(note)} />}
      </Box>
      <Box sx={twoColumns}>
        {mergeSides.map((side) => (
          <Box key={side} sx={{ maxHeight: 140, overflowY: 'auto' }}>
            <Typography variant="caption" color="textSecondary">
              {t(sideNames[side])}
            </Typography>
            {edits[side].map((line, index) => (
              <Typography key={index}>{line}</Typography>
            ))}
          </Box>
        ))}
      </Box>
      {disputes.length === 0 && <Typography color="success">{t(messages.bothKept)}</Typography>}
      {disputes.map((dispute) => (
        <div key={dispute.key}>
          <Typography sx={{ mb: 0.5, fontWeight: 600 }}>{dispute.label}</Typography>
          <RadioGroup aria-label={dispute.label} value={sideOf(dispute.key) ?? ''} sx={twoColumns}>
            {mergeSides.map((side) => (
              <FormControlLabel
                key={side}
                value={side}
                label={
                  <>
                    {dispute.images?.[side] && (
                      <Picture url={dispute.images[side]} label={t(sideNames[side])} height={200} />
                    )}
                    {dispute[side]}
                  </>
                }
                control={
                  <Radio
                    // Clicking a side that was ticked from the start is a choice too, though nothing changes.
                    onClick={() => onChoose(dispute.key, side)}
                    slotProps={{ input: { 'aria-label': `${t(sideNames[side])}: ${dispute[side]}` } }}
                  />
                }
                slotProps={{
                  typography: {
                    component: 'div',
                    sx: dispute.images ? { flex: 1, minWidth: 0, p: 1, textAlign: 'center' } : value,
                  },
                }}
                sx={{
                  m: 0,
                  p: 0.5,
                  border: 1,
                  borderRadius: 1,
                  borderColor: sideOf(dispute.key) === side ? 'primary.main' : 'divider',
                }}
              />
            ))}
          </RadioGroup>
        </div>
      ))}
    </Box>
  );
}
