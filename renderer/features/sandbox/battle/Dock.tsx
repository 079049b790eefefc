// What is around the hand: energy, potions, the piles, the tags played and the end of the turn.
import { Box, Button, ButtonBase, Popover } from '@mui/material';
import { useRef, useState, type ReactNode } from 'react';
import { GiCardBurn, GiCardDiscard, GiCardDraw, GiCardExchange } from 'react-icons/gi';
import type { Battle } from '#shared/battle/state';
import type { UnitView } from '#shared/battle/view';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useScreenKeys } from '../../../kit/use-screen-keys';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors } from '../look/colors';
import { ItemIcon } from '../../records/rules/rule-looks';
import { RuleTip } from '../look/RuleTip';
import { usablePotions, type Aiming } from './aiming';
import { inspectInBattle, inspectOrigin, takeStep } from './battle-state';
import { BattleCard } from './BattleCard';
import { battleMessages as messages } from './messages';

const piles = {
  drawPile: { icon: GiCardDraw, chord: 'D' },
  discards: { icon: GiCardDiscard, chord: 'C' },
  exhausted: { icon: GiCardBurn, chord: 'X' },
  aside: { icon: GiCardExchange, chord: 'V' },
};

function Pile({ pile, unit, battle }: { pile: keyof typeof piles; unit: UnitView; battle: Battle }) {
  const t = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const button = useRef<HTMLButtonElement>(null);
  const [{ icon: PileIcon, chord }, cards] = [piles[pile], unit[pile]];
  const label = `${t(messages.piles[pile])}: ${cards.length}`;
  useScreenKeys({ [chord]: () => button.current?.click() });
  const edit = (key: string): void => {
    setAnchor(undefined);
    inspectInBattle({ kind: 'cards', key });
  };
  return (
    <>
      <ButtonBase
        className="pile"
        ref={button}
        title={`${label} (${chord})`}
        aria-label={label}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
      >
        <PileIcon /> {cards.length}
      </ButtonBase>
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          transitionDuration={80}
          transformOrigin={{ vertical: 'bottom', horizontal: 'center' }}
          onClose={() => setAnchor(undefined)}
        >
          <Box
            role="dialog"
            aria-label={label}
            sx={{ p: 1.5, maxWidth: 720, display: 'flex', flexWrap: 'wrap', gap: 1.25 }}
          >
            <Box sx={{ width: '100%', fontWeight: 650 }}>{label}</Box>
            {pile === 'drawPile' && cards.length > 1 && (
              <Box sx={{ width: '100%', mt: -1, fontSize: 12 }}>{t(messages.notInOrder)}</Box>
            )}
            {cards.map((copy) => (
              <ButtonBase
                focusRipple
                key={copy.key}
                sx={{ width: 128, display: 'block', font: 'inherit' }}
                onClick={() => edit(copy.card)}
              >
                <BattleCard battle={battle} copy={copy} />
              </ButtonBase>
            ))}
          </Box>
        </Popover>
      )}
    </>
  );
}

function Potions({ unit, aiming, isLocked }: Pick<Props, 'unit' | 'aiming' | 'isLocked'>) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const needsTarget = aiming.options?.choice !== 'nothing';
  return (
    <>
      {aiming.card?.isPotion && (
        <span className="note" role="status" style={{ position: 'absolute', inset: 'auto 0 100%' }}>
          {t(nameOfId(workspace, 'battlePotions', aiming.card.card))}
          <small>{t(needsTarget ? messages.aimPotion : messages.confirmPotion)}</small>
        </span>
      )}
      <Box
        role="group"
        aria-label={t(messages.potions)}
        sx={{ mb: 0.5, display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 0.875 }}
      >
        {usablePotions(unit.potions).map((potion) => {
          const [of, isPicked] = [{ kind: 'battlePotions', id: potion.card } as const, aiming.card?.key === potion.key];
          return (
            <RuleTip key={potion.key} of={of}>
              <ButtonBase
                className="item"
                aria-label={t(nameOfId(workspace, of.kind, of.id))}
                aria-pressed={isPicked}
                aria-disabled={isLocked}
                onClick={() => (isPicked ? aiming.confirm() : aiming.pick(potion))}
                onContextMenu={(event) => {
                  event.preventDefault();
                  inspectOrigin(of);
                }}
              >
                <ItemIcon workspace={workspace} size={28} {...of} />
              </ButtonBase>
            </RuleTip>
          );
        })}
      </Box>
    </>
  );
}

const corner = {
  position: 'relative',
  width: 104,
  flex: 'none',
  pb: 1,
  display: 'grid',
  gridTemplateColumns: '100%',
  justifyItems: 'center',
  alignContent: 'end',
  gap: 0.75,
  zIndex: 1,
};

interface Props {
  unit: UnitView;
  battle: Battle;
  isLocked: boolean;
  aiming: Aiming;
  children: ReactNode;
}

export function Dock({ unit, battle, isLocked, aiming, children }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  return (
    <Box sx={{ flex: 'none', px: 1, pt: 2.25, pb: 1.25, display: 'flex' }}>
      <Box sx={corner}>
        {unit.potions.length > 0 && <Potions {...{ unit, aiming, isLocked }} />}
        {unit.freeAction && (
          <span className="note" style={{ color: arenaColors.energy }}>
            {t(messages.freeAction)}
          </span>
        )}
        <div
          className="energy"
          role="img"
          aria-label={t(messages.energy(unit.energy, unit.maxEnergy))}
          data-empty={unit.energy === 0}
        >
          {unit.energy}
          <small>/{unit.maxEnergy}</small>
        </div>
        <Pile pile="drawPile" {...{ unit, battle }} />
      </Box>
      {children}
      <Box sx={corner}>
        {unit.tags.length > 0 && (
          <span className="note">
            <small>{t(messages.tagsPlayed)}</small>
            {[...new Set(unit.tags)].map((tag) => t(nameOfId(workspace, 'tags', tag))).join(' · ')}
          </span>
        )}
        <Button
          className="end"
          variant="contained"
          title="E"
          disabled={isLocked}
          onClick={() => takeStep({ endTurn: true })}
        >
          {t(messages.endTurn)}
        </Button>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 0.5 }}>
          <Pile pile="discards" {...{ unit, battle }} />
          {unit.exhausted.length > 0 && <Pile pile="exhausted" {...{ unit, battle }} />}
          {unit.aside.length > 0 && <Pile pile="aside" {...{ unit, battle }} />}
        </Box>
      </Box>
    </Box>
  );
}
