import { alpha, Box, ButtonBase } from '@mui/material';
import { useStore } from 'zustand';
import type { Spec } from '#shared/stage/spec';
import { KeyHint } from '../../../kit/KeyHint';
import { useTranslate } from '../../../kit/use-language';
import { timelineMessages } from '../messages';
import { titleOfSpec } from '../specs';
import { benchMessages as messages } from './messages';
import type { RunningBench } from './use-bench';

function Cooldown({ spec, running: { bench, ticker } }: { spec: Spec; running: RunningBench }) {
  const t = useTranslate();
  const left = useStore(ticker, () => Math.ceil(bench.secondsLeft(spec.id) * 10) / 10);
  return (
    <>
      <i style={{ width: `${Math.min(1, left / (spec.skill.BaseCooldown || 1)) * 100}%` }} />
      <small>{left > 0 ? t(timelineMessages.seconds(left.toFixed(1))) : spec.id}</small>
    </>
  );
}

interface Props {
  slots: readonly { key: string; spec: Spec | undefined }[];
  running: RunningBench;
}

export function Hotbar({ slots, running }: Props) {
  const t = useTranslate();
  return (
    <Box
      sx={({ palette }) => ({
        p: 1,
        display: 'flex',
        gap: 0.75,
        '& button': {
          flex: 1,
          minWidth: 0,
          p: '6px 8px',
          display: 'grid',
          gridTemplateColumns: 'auto minmax(0, 1fr)',
          columnGap: 1,
          font: 'inherit',
          textAlign: 'left',
          overflow: 'hidden',
          border: 1,
          borderColor: 'divider',
          borderRadius: 1.5,
        },
        '& kbd': { gridRow: 'span 2', fontSize: 13 },
        '& b': { fontSize: 12.5, overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
        '& small': { fontSize: 11, color: 'text.secondary', fontVariantNumeric: 'tabular-nums' },
        '& i': { position: 'absolute', inset: 0, bgcolor: alpha(palette.primary.main, 0.18) },
      })}
    >
      {slots.map(
        ({ key, spec }) =>
          spec && (
            <ButtonBase key={key} title={t(messages.fire(titleOfSpec(spec)))} onClick={() => running.bench.fire(spec)}>
              <KeyHint chord={key} />
              <b>{spec.skill.name}</b>
              <Cooldown spec={spec} running={running} />
            </ButtonBase>
          ),
      )}
    </Box>
  );
}
