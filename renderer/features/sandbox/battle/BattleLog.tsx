// Every event of the battle, by step. A line opens to its arithmetic and its trigger, and a step's number goes back to it.
import { alpha, Box, Button, Link, type Theme } from '@mui/material';
import { memo, useEffect, useMemo, useRef, useState } from 'react';
import { compareReplays } from '#shared/battle/compare';
import { describeArithmetic, describeEvent } from '#shared/battle/describe';
import type { BattleEvent, Origin } from '#shared/battle/events';
import type { StepResult } from '#shared/battle/replay';
import type { Battle } from '#shared/battle/state';
import { phraseOf, unmarked } from '#shared/rules/say';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { abilityText } from '../look/RuleTip';
import { goToStep, inspectOrigin, useBattle } from './battle-state';
import { battleMessages as messages } from './messages';
import type { OpenBattle } from './open-battle';
import { usePlayback } from './playback';
import { announces } from './schedule';

const isRoutine = (event: BattleEvent): boolean =>
  event.type === 'energyRefilled' || (event.type === 'cardFinished' && event.to !== 'exhaust');

function toneOf(event: BattleEvent): string {
  if (announces(event)) return 'special';
  if (event.type === 'turnStarted' || event.type === 'battleEnded') return 'turn';
  if (['cardPlayed', 'potionUsed', 'intent', 'tool', 'died'].includes(event.type)) return 'action';
  if (event.type === 'fired') return 'minor';
  if (event.type === 'counter' && event.counter.kind !== 'elements') return 'minor';
  return ['drew', 'reshuffled', 'turnEnded', 'statusEnded', 'battleStarted'].includes(event.type) ? 'minor' : '';
}

const causeOf = (event: BattleEvent): Origin | undefined =>
  event.type === 'fired'
    ? event.origin
    : event.type === 'prevented' || event.type === 'turnSkipped'
      ? event.by
      : ((event.type === 'damage' ? event.preventedBy : undefined) ?? event.trigger);

function Working({ battle, event }: { battle: Battle; event: BattleEvent }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const voice = { vocabulary: vocabularyOf(workspace) };
  const sum = describeArithmetic(battle, event, (formula) => unmarked(phraseOf('value', formula, voice)));
  const cause = causeOf(event);
  return (
    <>
      {sum && <p>{t(sum)}</p>}
      {cause && (
        <p>
          <Link component="button" color="inherit" underline="always" onClick={() => inspectOrigin(cause)}>
            {t(messages.setOffBy(nameOfId(workspace, cause.kind, cause.id)))}
          </Link>{' '}
          {t(abilityText(workspace, cause))}
        </p>
      )}
    </>
  );
}

/** Its working is put into words only once it is opened. */
function OpeningLine({
  line,
  className,
  ...of
}: {
  battle: Battle;
  event: BattleEvent;
  line: string;
  className: string;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <details className={className} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{line}</summary>
      {isOpen && <Working {...of} />}
    </details>
  );
}

interface EntryProps {
  stepResult: StepResult;
  /** 0 for the opening. */
  count: number;
  /** How many of its frames have been shown. */
  shown: number;
  changed: readonly number[] | undefined;
  place: 'past' | 'present' | 'future';
}

const LogEntry = memo(function LogEntry({ stepResult, count, shown, changed, place }: EntryProps) {
  const t = useTranslate();
  // It only supplies names, so a new step need not draw the old ones again.
  const battle: Battle | undefined = useBattle.getState().open?.whole.played.battle;
  if (!battle || shown <= 0) return null;
  return (
    <li className={place} aria-current={place === 'present' ? 'step' : undefined}>
      <button
        type="button"
        title={t(messages.goToStep(count))}
        aria-label={count > 0 ? t(messages.goToStep(count)) : undefined}
        onClick={() => goToStep(count)}
      >
        {count}
      </button>
      <div>
        {stepResult.frames.slice(0, shown).map(({ event }, at) => {
          if (isRoutine(event)) return null;
          const line = t(describeEvent(battle, event));
          const hasWorking = causeOf(event) !== undefined || ('terms' in event && !!event.terms?.length);
          const className = `${toneOf(event)} ${changed?.includes(at) ? 'changed' : ''}`;
          return hasWorking ? (
            <OpeningLine key={at} {...{ battle, event, line, className }} />
          ) : (
            <p key={at} className={className}>
              {line}
            </p>
          );
        })}
      </div>
    </li>
  );
});

const style = ({ palette }: Theme) => ({
  flex: 1,
  minHeight: 0,
  m: 0,
  p: 1,
  overflowY: 'auto',
  fontSize: 12.5,
  '& li': {
    p: '3px 4px',
    display: 'flex',
    alignItems: 'start',
    gap: 1,
    borderRadius: 1,
    '& > div': { flex: 1, minWidth: 0 },
  },
  '& .present': { bgcolor: alpha(palette.primary.main, 0.08) },
  '& .future, & .future *': { color: 'text.secondary', fontStyle: 'italic' },
  '& li > button': {
    minWidth: 24,
    p: '1px 0',
    font: 'inherit',
    fontSize: 11,
    color: 'text.secondary',
    border: 0,
    borderRadius: 1,
    bgcolor: 'action.hover',
    cursor: 'pointer',
  },
  '& p': { m: 0 },
  '& .minor': { fontSize: 11.5, color: 'text.secondary' },
  '& .action': { fontWeight: 650 },
  '& .special': { fontWeight: 650, color: 'secondary.main' },
  '& p.turn': { mt: 0.5, pt: 0.5, fontWeight: 700, color: 'primary.main', borderTop: 1, borderColor: 'divider' },
  '& .changed': { bgcolor: alpha(palette.warning.main, 0.18) },
  '& summary': { cursor: 'pointer' },
  '& details p': { ml: 1.5, mb: 0.5, fontWeight: 400, color: 'info.main' },
  '& details button': { font: 'inherit', verticalAlign: 'baseline' },
});

/** How many steps are listed on each side of the present one. A battle that reaches its limit has a thousand. */
const nearSteps = 100;

export function BattleLog({ open: { whole, now, beforeEdit } }: { open: OpenBattle }) {
  const t = useTranslate();
  const list = useRef<HTMLOListElement>(null);
  const [isWhole, setWhole] = useState(false);
  const framesLeft = usePlayback(({ beat }) => beat?.framesLeft ?? 0);
  const isPlaying = usePlayback(({ beat }) => beat !== undefined);
  const changes = useMemo(
    () => (beforeEdit ? compareReplays(beforeEdit.whole, whole.played).stepResults : []),
    [beforeEdit, whole],
  );
  const stepResults = [whole.played.opening, ...whole.played.taken];
  const position = now.taken.length;
  // While a step plays, the log ends with it.
  const listed = isPlaying ? stepResults.slice(0, position + 1) : stepResults;
  let toShow = listed.reduce((sum, { frames }) => sum + frames.length, 0) - framesLeft;
  useEffect(() => {
    const entry = list.current?.querySelector('[aria-current]') ?? list.current?.lastElementChild;
    // A long step shows its end.
    for (const part of [entry, entry?.lastElementChild?.lastElementChild]) part?.scrollIntoView({ block: 'nearest' });
  }, [position, framesLeft]);

  const entries = [];
  let reached = 0;
  for (const [count, stepResult] of stepResults.entries()) {
    const place = count < position ? 'past' : count === position ? 'present' : 'future';
    const changed = changes.find(({ index }) => index === count - 1)?.frames;
    entries.push(
      <LogEntry
        key={count}
        {...{ stepResult, count, changed, place }}
        shown={Math.max(0, Math.min(toShow, stepResult.frames.length))}
      />,
    );
    if (toShow > 0 && count <= position) reached = count;
    toShow -= stepResult.frames.length;
  }
  const [from, to] = isWhole ? [0, Infinity] : [Math.max(0, reached - nearSteps), reached + nearSteps];
  return (
    <>
      {(from > 0 || to < entries.length) && (
        <Button onClick={() => setWhole(true)}>{t(messages.allSteps(whole.played.taken.length))}</Button>
      )}
      <Box component="ol" ref={list} aria-label={t(messages.panels.log)} sx={style}>
        {entries.slice(from, to)}
      </Box>
    </>
  );
}
