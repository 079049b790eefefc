import { alpha, Box, Typography, useTheme } from '@mui/material';
import { hasKey, isHelpful } from '#shared/rules/effects';
import type { Card } from '#shared/schema/tables/cards';
import { clamp } from '../../../kit/drag';
import { useTranslate } from '../../../kit/use-language';
import { cardMessages as messages } from './messages';
import { reachOf, reachText } from './reach';

const mostTiles = 12;

const tileAt = (x: number, y: number): string =>
  `M${x} ${y}m-.31-.45h.62q.14 0 .14.14v.62q0 .14-.14.14h-.62q-.14 0-.14-.14v-.62q0-.14.14-.14z`;

/** The tiles that a card can be aimed at, and what it covers when aimed at the farthest. Distance is Manhattan. */
export function RangeDiagram({ card }: { card: Card }) {
  const t = useTranslate();
  const { palette } = useTheme();
  const { range, radius, aroundCaster } = reachOf(card);
  const [min, max] = range ?? [1, 0];
  const extent = clamp(
    Math.max(max, aroundCaster ?? 0, radius === undefined ? 0 : Math.ceil(max / 2) + radius),
    3,
    mostTiles,
  );
  const aim = { x: Math.ceil(max / 2), y: -Math.floor(max / 2) };
  const friendly =
    ['ally', 'self', 'allAllies', 'tile'].includes(card.target) ||
    card.effects.some(({ type }) => isHelpful(type) && hasKey(type, 'radius'));
  const mark = friendly ? palette.success.main : palette.error.main;
  const isEverywhere = card.target === 'allEnemies' || card.target === 'allAllies';

  // One path for each colour, since there can be hundreds of tiles.
  const outlines = { area: '', range: '', neither: '' };
  for (let y = -extent; y <= extent; y++) {
    for (let x = -extent; x <= extent; x++) {
      const distance = Math.abs(x) + Math.abs(y);
      const isCovered =
        isEverywhere ||
        Math.abs(x - aim.x) + Math.abs(y - aim.y) <= (radius ?? -1) ||
        (distance > 0 && distance <= (aroundCaster ?? 0));
      outlines[isCovered ? 'area' : distance >= min && distance <= max ? 'range' : 'neither'] += tileAt(x, y);
    }
  }
  const caption = [reachText(card), ...(radius === undefined ? [] : [messages.radius(radius)])].map(t).join(', ');

  return (
    <Box sx={{ minHeight: 0, display: 'flex', flexDirection: 'column', gap: 0.5 }}>
      <svg
        role="img"
        aria-label={caption}
        viewBox={`${-extent - 0.5} ${-extent - 0.5} ${2 * extent + 1} ${2 * extent + 1}`}
        style={{ minHeight: 0 }}
      >
        <path d={outlines.neither} fill={alpha(palette.text.primary, 0.07)} />
        <path d={outlines.range} fill={alpha(palette.primary.main, 0.38)} data-shows="range" />
        <path d={outlines.area} fill={alpha(mark, 0.5)} />
        <circle r={0.3} fill={palette.text.primary} />
        {range && max > 0 && min <= max && (
          <circle cx={aim.x} cy={aim.y} r={0.26} fill={palette.background.paper} stroke={mark} strokeWidth={0.16} />
        )}
      </svg>
      <Typography aria-hidden variant="caption" color="textSecondary" sx={{ textAlign: 'center' }}>
        {caption}
      </Typography>
    </Box>
  );
}
