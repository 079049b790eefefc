// What an edit did to the battle so far, and the step at which the replay had to stop.
import Close from '@mui/icons-material/Close';
import { Box } from '@mui/material';
import { useMemo } from 'react';
import type { Text } from '#shared/base/text';
import { recordNameIn } from '#shared/battle/names';
import type { Battle } from '#shared/battle/state';
import type { Step } from '#shared/battle/steps';
import { IconAction } from '../../../kit/IconAction';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { arenaColors } from '../look/colors';
import { setOpen } from './battle-state';
import { editReport } from './edit-report';
import { battleEditMessages as messages } from './messages';
import type { OpenBattle } from './open-battle';

const mostLines = 6;

const stepText = (battle: Battle, step: Step): Text =>
  'play' in step
    ? recordNameIn(battle.rules, 'cards', step.play)
    : 'potion' in step
      ? recordNameIn(battle.rules, 'battlePotions', step.potion)
      : messages.steps[(['move', 'endTurn', 'choose'] as const).find((key) => key in step) ?? 'tool'];

const style = {
  flex: 'none',
  order: -1,
  maxHeight: 128,
  overflowY: 'auto',
  p: '5px 6px 5px 12px',
  display: 'flex',
  alignItems: 'start',
  gap: 1,
  fontSize: 12.5,
  userSelect: 'text',
  borderBottom: `1px solid ${arenaColors.line}`,
  '& > div': { flex: 1, py: '3px' },
  '& p': { m: 0 },
  '& li': { display: 'inline-block', m: '0 0 2px 6px', px: 0.75, borderRadius: 1, bgcolor: '#ffffff1c' },
  '& ul': { display: 'inline', m: 0, p: 0 },
  '& s': { color: arenaColors.faint },
};

export function EditOutcome({ open }: { open: OpenBattle }) {
  const t = useTranslate();
  const { now, whole, isAdrift } = open;
  const { battle, stopped } = whole.played;
  const changes = useMemo(() => editReport(open), [open]);
  const { faults } = battle.plan;
  const isSame = changes?.lines.length === 0 && !changes.first;
  if (!stopped && !isAdrift && faults.length === 0 && (!changes || (isSame && whole.played.taken.length === 0)))
    return null;
  const [removed, added] = [changes?.first?.removed[0], changes?.first?.added[0]];
  const later =
    changes?.first && changes.first.index >= now.taken.length && now !== whole.played && changes.first.index + 1;
  return (
    <Box
      role="status"
      aria-label={t(messages.title)}
      sx={style}
      style={{ background: stopped || faults.length > 0 ? '#5a2028' : '#3a2d63' }}
    >
      <div>
        {isAdrift && <p>{t(messages.adrift)}</p>}
        {faults.map(({ message }, index) => (
          <p key={index}>{t(message)}</p>
        ))}
        {stopped && (
          <p>
            <b>{t(messages.stopped(stopped.index + 1, stepText(battle, stopped.step)))}</b> {t(stopped.refusal.message)}{' '}
            {t(messages.goOn)}
          </p>
        )}
        {changes && !(isSame && stopped) && (
          <b>{t(isSame ? messages.same : later ? messages.differsLater(later) : messages.differs)}</b>
        )}
        <ul>
          {changes?.lines.slice(0, mostLines).map((line) => (
            <li key={line.en}>{t(line)}</li>
          ))}
          {changes && changes.lines.length > mostLines && <li>+{changes.lines.length - mostLines}</li>}
        </ul>
        {(removed ?? added) && (
          <p>
            {removed && <s>{t(removed)}</s>} {added && t(added)}
          </p>
        )}
      </div>
      {changes && (
        <IconAction
          icon={Close}
          label={shellMessages.close}
          onClick={() => setOpen({ ...open, beforeEdit: undefined })}
        />
      )}
    </Box>
  );
}
