import { Box, Checkbox, FormControlLabel, Typography } from '@mui/material';
import { text } from '#shared/base/text';
import type { TableOffer } from '#shared/storage/game/offers';
import { useTranslate } from '../../../kit/use-language';

const others = text('Packages, plug-ins, engine settings and empty ones', '패키지, 플러그인, 엔진 설정, 빈 표');

interface Props {
  offers: readonly TableOffer[];
  ticked: readonly string[];
  onChange(ticked: readonly string[]): void;
}

/** A game's tables with their counts: its own first, and then the others. */
export function OfferList({ offers, ticked, onChange }: Props) {
  const t = useTranslate();
  const [own, rest] = [true, false].map((isOwn) => offers.filter(({ isTicked }) => isTicked === isOwn));
  const row = ({ key, name, count }: TableOffer) => (
    <FormControlLabel
      key={key}
      title={key}
      disableTypography
      sx={{ m: 0, pr: 1, minWidth: 0, gap: 0.5, borderRadius: 1, '&:hover': { bgcolor: 'action.hover' } }}
      control={
        <Checkbox
          checked={ticked.includes(key)}
          onChange={(_, isOn) => onChange(isOn ? [...ticked, key] : ticked.filter((each) => each !== key))}
        />
      }
      label={
        <>
          <Typography noWrap component="span" sx={{ flex: 1 }}>
            {name}
          </Typography>
          <Typography component="span" color="textSecondary">
            {count}
          </Typography>
        </>
      }
    />
  );
  return (
    <Box
      sx={{
        minHeight: 80,
        overflow: 'hidden auto',
        display: 'grid',
        alignContent: 'start',
        gridTemplateColumns: 'repeat(auto-fill, minmax(230px, 1fr))',
        columnGap: 2,
      }}
    >
      {own?.map(row)}
      {rest?.[0] && (
        <Typography variant="subtitle2" component="h3" color="textSecondary" sx={{ gridColumn: '1 / -1', mt: 1.5 }}>
          {t(others)}
        </Typography>
      )}
      {rest?.map(row)}
    </Box>
  );
}
