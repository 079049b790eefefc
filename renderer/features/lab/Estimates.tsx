// An estimate with its interval: as a figure, and as a bar with a whisker.
import { alpha, Box, Link, styled, Typography, useTheme } from '@mui/material';
import type { Estimate } from '#shared/lab/intervals';
import type { EstimatedChange } from '#shared/lab/summary';
import type { StudyMeasure } from '#shared/lab/sums';
import { changeText, marginText, estimateInWords } from '#shared/lab/wording';
import type { Kind } from '#shared/schema/kind';
import { nameOfId } from '#shared/workspace/workspace';
import { clamp } from '../../kit/drag';
import { useTranslate } from '../../kit/use-language';
import { showRecord } from '../../session/navigation';
import { useSavedWorkspace } from '../../session/session-state';

export type Tone = 'primary' | 'success' | 'error' | 'info' | 'warning' | 'muted';

/** `like` has the digits to show. */
export const Figure = ({
  measure = 'plays',
  estimate,
  like,
}: {
  measure?: StudyMeasure;
  estimate: Estimate;
  like?: Estimate;
}) => (
  <>
    {estimateInWords(measure, estimate, like)} <small>{marginText(measure, estimate)}</small>
  </>
);

/** More turns are neither good nor bad. What could be chance has no colour. */
export const toneOf = (measure: StudyMeasure, { detectable, value }: EstimatedChange): Tone =>
  !detectable ? 'muted' : measure === 'turns' || measure === 'plays' ? 'info' : value > 0 ? 'success' : 'error';

export const colorOfTone = (tone: Tone): string => (tone === 'muted' ? 'text.secondary' : `${tone}.main`);

interface ChangeProps {
  measure: StudyMeasure;
  change: EstimatedChange;
  before: Estimate;
  after: Estimate;
  /** Has the digits with which `before` and `after` are shown. */
  like?: Estimate;
}

export const ChangeFigure = ({ measure, change, before, after, like = change }: ChangeProps) => (
  <>
    <Box
      component="span"
      sx={{ color: colorOfTone(toneOf(measure, change)), fontWeight: change.detectable ? 650 : 400 }}
    >
      {changeText(measure, before, after, like)}
    </Box>{' '}
    <small>{marginText(measure, change)}</small>
  </>
);

/** The bar runs from 0, on a scale from `least` to `most`. */
export function IntervalBar({
  estimate,
  least = 0,
  most,
  tone,
}: {
  estimate: Estimate;
  least?: number;
  most: number;
  tone: Tone;
}) {
  const { palette } = useTheme();
  const color = tone === 'muted' ? palette.text.secondary : palette[tone].main;
  const at = (value: number): number => clamp((100 * (value - least)) / (most - least || 1), 0, 100);
  const span = (a: number, b: number) => ({ x: `${at(Math.min(a, b))}%`, width: `${Math.abs(at(b) - at(a))}%` });
  return (
    <svg aria-hidden width="100%" height={14} style={{ display: 'block', overflow: 'visible' }}>
      <rect {...span(0, estimate.value)} y={1} height={12} rx={2} fill={alpha(color, tone === 'muted' ? 0.25 : 0.55)} />
      <rect {...span(estimate.low, estimate.high)} y={6} height={2} rx={1} fill={color} />
      {least < 0 && <rect x={`${at(0)}%`} y={-5} width={1} height={24} fill={palette.text.secondary} />}
    </svg>
  );
}

export const largest = (estimates: readonly Estimate[]): number =>
  Math.max(0, ...estimates.flatMap(({ value, low, high }) => [value, low, high].filter(Number.isFinite).map(Math.abs)));

export const Headline = styled(Typography)(({ theme }) => ({
  fontSize: 26,
  fontWeight: 650,
  lineHeight: 1.25,
  whiteSpace: 'nowrap',
  fontVariantNumeric: 'tabular-nums',
  '& small': { fontSize: 13, fontWeight: 400, color: theme.palette.text.secondary },
}));

export const linkStyle = {
  color: 'inherit',
  font: 'inherit',
  textAlign: 'left',
  verticalAlign: 'baseline',
  maxWidth: 220,
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  display: 'block',
} as const;

export function RecordLink({ kind, id }: { kind: Kind; id: string }) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  return (
    <Link component="button" underline="hover" sx={linkStyle} onClick={() => showRecord({ kind, key: id })}>
      {t(nameOfId(workspace, kind, id))}
    </Link>
  );
}

export const endingTones = { victory: 'success', defeat: 'error', stopped: 'warning' } as const;
