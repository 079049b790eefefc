// What is around the hand: energy, the piles, the tags played and the end of the turn.
import { Box, Button, ButtonBase, Popover } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { GiCardBurn, GiCardDiscard, GiCardDraw } from 'react-icons/gi';
import type { Battle } from '#shared/battle/state';
import type { UnitView } from '#shared/battle/view';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors } from '../look/colors';
import { inspectInBattle, takeStep } from './battle-state';
import { BattleCard } from './BattleCard';
import { battleMessages as messages } from './messages';

const pileIcons = { drawPile: GiCardDraw, discards: GiCardDiscard, exhausted: GiCardBurn };

function Pile({ pile, unit, battle }: { pile: keyof typeof pileIcons; unit: UnitView; battle: Battle }) {
  const t = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [PileIcon, cards, label] = [pileIcons[pile], unit[pile], `${t(messages.piles[pile])}: ${unit[pile].length}`];
  const edit = (key: string): void => {
    setAnchor(undefined);
    inspectInBattle({ kind: 'cards', key });
  };
  return (
    <>
      <ButtonBase
        className="pile"
        title={label}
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
            {cards.map(({ key, card }) => (
              <ButtonBase key={key} sx={{ width: 128, display: 'block', font: 'inherit' }} onClick={() => edit(card)}>
                <BattleCard battle={battle} id={card} />
              </ButtonBase>
            ))}
          </Box>
        </Popover>
      )}
    </>
  );
}

const corner = {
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
  children: ReactNode;
}

export function Dock({ unit, battle, isLocked, children }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  return (
    <Box sx={{ flex: 'none', px: 1, pt: 2.25, pb: 1.25, display: 'flex' }}>
      <Box sx={corner}>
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
        </Box>
      </Box>
    </Box>
  );
}
