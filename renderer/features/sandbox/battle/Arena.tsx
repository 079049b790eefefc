import { Box } from '@mui/material';
import { useMemo, type CSSProperties } from 'react';
import { useTranslate } from '../../../kit/use-language';
import { ArenaTheme } from '../look/ArenaTheme';
import { Scenery } from '../look/Scenery';
import { useAiming } from './aiming';
import { Announcements } from './Announcements';
import { arenaStyle } from './arena-style';
import { goToStep } from './battle-state';
import { BattleCard } from './BattleCard';
import { ChoicePanel } from './ChoicePanel';
import { Dock } from './Dock';
import { EditOutcome } from './EditOutcome';
import { GridField } from './GridField';
import { Hand } from './Hand';
import { LoopNotice } from './LoopNotice';
import { battleMessages as messages } from './messages';
import { viewAtEnd, type OpenBattle } from './open-battle';
import { OutcomePanel } from './Outcome';
import { stopPlayback, usePlayback } from './playback';
import { Roster } from './Roster';
import { StepsAhead } from './StepsAhead';
import { TopStrip } from './TopStrip';
import { useBattleKeys } from './use-battle-keys';

export function ArenaView({ open }: { open: OpenBattle }) {
  const t = useTranslate();
  const [beat, speed] = [usePlayback((playback) => playback.beat), usePlayback((playback) => playback.speed)];
  const { battle } = open.now;
  const { isLane, plan } = battle;
  const view = beat?.view ?? viewAtEnd(open.now);
  const question = beat ? undefined : view.question;
  const isLocked = beat !== undefined || view.result !== 'ongoing' || question !== undefined;
  const active = view.units.find(({ id }) => id === view.active);
  const terrain = useMemo(() => ({ ...plan.setup, width: plan.width, height: plan.height }), [plan]);
  const aiming = useAiming(isLocked ? undefined : battle);
  useBattleKeys(aiming, isLocked ? undefined : active, terrain);
  // While the others play, the dock stays a hero's.
  const docked =
    view.units.find(({ id }) => id === question?.unit) ??
    (active && (active.isHero || !beat) ? active : (view.units.find(({ isHero, alive }) => isHero && alive) ?? active));
  const { opening, taken } = open.now;
  const beforeAsking = [opening, ...taken].findLastIndex((result) => !result.view.question);
  const style: CSSProperties & Record<`--${string}`, number> = { '--pace': 1 / speed };
  const sides = { view, aiming, isLane };

  return (
    <ArenaTheme data-arena aria-busy={beat !== undefined} style={style} sx={arenaStyle}>
      <TopStrip view={view} isLane={isLane} />
      <Box className={isLane ? 'field lane' : 'field'}>
        {isLane && <Scenery />}
        <Roster side="hero" {...sides} />
        {!isLane && <GridField {...{ view, terrain, aiming }} />}
        <Roster side="enemy" {...sides} />
        <Announcements battle={battle} />
      </Box>
      {view.result !== 'ongoing' ? (
        <OutcomePanel open={open} view={view} />
      ) : (
        docked && (
          <Dock unit={docked} {...{ battle, isLocked, aiming }}>
            {question ? (
              <ChoicePanel
                key={taken.length}
                unit={docked}
                {...{ question, battle }}
                onCancel={beforeAsking < 0 ? undefined : () => goToStep(beforeAsking)}
              />
            ) : (
              <Hand key={docked.id} cards={docked.hand} {...{ battle, isLocked, aiming }} />
            )}
          </Dock>
        )
      )}
      {beat && active && !active.isHero && (
        <div className="others">
          {view.playing && (
            <div key={view.playing.key} className="shown">
              <BattleCard battle={battle} copy={view.playing} />
            </div>
          )}
          <div>
            <b>{t(messages.turnOf(active.name))}</b>
            <button type="button" onClick={stopPlayback}>
              {t(messages.skip)}
            </button>
          </div>
        </div>
      )}
      <StepsAhead open={open} />
      <LoopNotice now={open.now} />
      <EditOutcome open={open} />
    </ArenaTheme>
  );
}
