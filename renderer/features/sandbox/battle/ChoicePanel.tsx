// The choice that the battle waits for. It takes the hand's place, so that the field stays in view.
import { Box, Button, ButtonBase } from '@mui/material';
import { useRef } from 'react';
import type { ChoiceAnswer, ChoiceQuestion } from '#shared/battle/core/choices';
import type { Battle } from '#shared/battle/state';
import type { UnitView } from '#shared/battle/view';
import { linesOf, unmarked } from '#shared/rules/say';
import { findWord } from '#shared/rules/tree';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useScreenKeys } from '../../../kit/use-screen-keys';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors as colors } from '../look/colors';
import { RuleTip } from '../look/RuleTip';
import { inspectInBattle, takeStep } from './battle-state';
import { BattleCard } from './BattleCard';
import { cardWidth } from './hand-style';
import { choiceMessages as messages } from './messages';

const style = {
  position: 'relative',
  flex: 1,
  minWidth: 0,
  height: `calc(${cardWidth} * 1.4)`,
  '& > header': {
    position: 'absolute',
    inset: 'auto 0 calc(100% + 18px)',
    width: 'fit-content',
    mx: 'auto',
    py: 0.5,
    px: 1.5,
    display: 'flex',
    alignItems: 'center',
    gap: 1,
    zIndex: 4,
    fontSize: 14,
    border: `1px solid ${colors.energy}`,
    borderRadius: 2,
    bgcolor: '#080a12f0',
    '& b': { color: colors.energy },
  },
  '& > div': {
    position: 'absolute',
    inset: '-18px 0 -10px',
    p: '18px 8px 0',
    display: 'flex',
    alignItems: 'start',
    justifyContent: 'safe center',
    gap: 1,
    overflow: 'auto hidden',
  },
  '& .option': {
    flex: 'none',
    width: cardWidth,
    display: 'block',
    font: 'inherit',
    borderRadius: '9px',
    '&:hover, &:focus': { boxShadow: `0 0 0 2px ${colors.energy}, 0 0 16px ${colors.energy}a0` },
  },
  '& .option:has(p)': {
    width: `calc(${cardWidth} * 1.5)`,
    height: `calc(${cardWidth} * 1.4)`,
    border: `1px solid ${colors.line}`,
    bgcolor: colors.panel,
  },
  '& p': { m: 1.5, fontSize: 14 },
  '& kbd': { position: 'absolute', inset: '-17px 0 auto', font: 'inherit', fontSize: 11, color: colors.faint },
};

interface Props {
  question: ChoiceQuestion;
  unit: UnitView;
  battle: Battle;
  /** Takes back the step that asks. */
  onCancel: (() => void) | undefined;
}

export function ChoicePanel({ question, unit, battle, onCancel }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const row = useRef<HTMLDivElement>(null);
  const focused = useRef<HTMLElement>(undefined);
  const { origin, of, action, options, left, mayStop, actions = [] } = question;
  const copies = [unit.hand, unit.drawPile, unit.discards, unit.exhausted, unit.aside].flat();
  const answer = (choice: ChoiceAnswer): void => takeStep({ choose: [choice] });
  // An id still means the same card after an edit to the deck, and a key may not.
  const take = ({ key, id }: (typeof options)[number]): void =>
    answer(options.find((option) => option.id === id)?.key === key ? id : key);
  const steer = (by: number) => (): void => {
    const buttons = [...(row.current?.querySelectorAll('button') ?? [])];
    const at = buttons.findIndex((button) => button === focused.current);
    focused.current = buttons.at(at < 0 ? Math.min(0, by) : (at + by) % buttons.length);
    focused.current?.focus();
  };
  useScreenKeys({
    ...Object.fromEntries(options.slice(0, 10).map((option, at) => [String((at + 1) % 10), () => take(option)])),
    ArrowLeft: steer(-1),
    ArrowRight: steer(1),
    Enter: () => focused.current?.click(),
    E: mayStop ? () => answer(null) : undefined,
    Escape: onCancel,
  });
  const prompt = of === 'options' ? messages.option : messages.cards(left, mayStop, findWord('action', action)?.name);
  return (
    <Box role="group" aria-label={t(prompt)} sx={style}>
      <header>
        <RuleTip of={origin}>
          <b>{t(nameOfId(workspace, origin.kind, origin.id))}</b>
        </RuleTip>
        <span role="status">{t(prompt)}</span>
        {mayStop && (
          <Button
            className="end"
            variant="contained"
            title="E"
            sx={{ '&&': { py: 0.25 } }}
            onClick={() => answer(null)}
          >
            {t(messages.enough)}
          </Button>
        )}
        {onCancel && (
          <Button color="inherit" variant="outlined" title="Esc" onClick={onCancel}>
            {t(messages.takeBack)}
          </Button>
        )}
      </header>
      <div ref={row}>
        {options.map((option, at) => {
          const does = of === 'options' ? actions.slice(Number(option.id) - 1, Number(option.id)) : undefined;
          const copy = copies.find(({ key, card }) => key === option.key && card === option.id) ?? { card: option.id };
          return (
            <ButtonBase
              key={option.key}
              className="option"
              data-option={option.id}
              onClick={() => take(option)}
              onContextMenu={(event) => {
                event.preventDefault();
                inspectInBattle(does ? { kind: origin.kind, key: origin.id } : { kind: 'cards', key: option.id });
              }}
            >
              {does ? (
                linesOf('action', does, { vocabulary: vocabularyOf(workspace) }).map((line) => (
                  <p key={line.en}>{t(unmarked(line))}</p>
                ))
              ) : (
                <BattleCard battle={battle} copy={copy} />
              )}
              {at < 10 && <kbd>{(at + 1) % 10}</kbd>}
            </ButtonBase>
          );
        })}
      </div>
    </Box>
  );
}
