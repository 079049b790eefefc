import { Box } from '@mui/material';
import { numbersOf } from '#shared/stage/numbers';
import type { CastRun } from '#shared/stage/simulate';
import { useTranslate } from '../../kit/use-language';
import { roundedFigure } from './figure';
import { timelineMessages as messages } from './messages';

const style = {
  m: 0,
  ml: 'auto',
  pr: 0.5,
  display: 'flex',
  gap: 1.75,
  whiteSpace: 'nowrap',
  fontVariantNumeric: 'tabular-nums',
  '& div': { display: 'flex', alignItems: 'baseline', gap: 0.6 },
  '& dt': { fontSize: 11.5, color: 'text.secondary' },
  '& dd': { m: 0, fontSize: 13, color: 'text.secondary' },
  '& b': { color: 'text.primary' },
  '& span + b': { color: 'secondary.main' },
};

/** The last run's numbers, after those of the earlier ones where they differ. */
export function RunNumbers({ runs }: { runs: readonly CastRun[] }) {
  const t = useTranslate();
  const numbers = runs.map(numbersOf);
  const overTime = numbers.some(({ ticks }) => ticks > 0) ? (['ticks'] as const) : [];
  return (
    <Box component="dl" aria-label={t(messages.numbers)} sx={style}>
      {(['hits', ...overTime, 'total', 'perSecond'] as const).map((name) => {
        const shown = numbers.map((each) => roundedFigure(each[name]));
        const [earlier, last] = [[...new Set(shown.slice(0, -1))].join(' / '), shown.at(-1)];
        return (
          <div key={name} title={t(name === 'perSecond' ? messages.perSecondHelp : messages.numbers)}>
            <dt>{t(messages[name])}</dt>
            <dd data-number={name}>
              {earlier && earlier !== last && <span>{earlier} → </span>}
              <b>{last}</b>
            </dd>
          </div>
        );
      })}
    </Box>
  );
}
