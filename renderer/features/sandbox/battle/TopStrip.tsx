// The turn order, the relic bar and the gold.
import Paid from '@mui/icons-material/Paid';
import { Box, ButtonBase, Tooltip } from '@mui/material';
import type { BattleView } from '#shared/battle/view';
import { nameOf } from '#shared/workspace/entry';
import { meaningOf } from '#shared/workspace/meaning';
import { findEntry } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors } from '../look/colors';
import { Portrait } from '../look/Portrait';
import { RelicIcon } from '../look/RelicIcon';
import { inspectInBattle } from './battle-state';
import { battleMessages as messages } from './messages';
import { usePlayback } from './playback';

const row = { display: 'flex', alignItems: 'center', gap: 1 };

function Relics({ view }: { view: BattleView }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const announcements = usePlayback((playback) => playback.announcements);
  return view.units.flatMap((unit) =>
    unit.relics.map((id, place) => {
      const entry = findEntry(workspace, 'relics', id);
      const meaning = entry && meaningOf(workspace, entry);
      const fires = announcements.some(
        ({ event }) =>
          event.type === 'fired' && event.origin.kind === 'relics' && event.origin.id === id && event.unit === unit.id,
      );
      return (
        meaning && (
          <Tooltip
            key={`${unit.id} ${place}`}
            enterDelay={100}
            title={`${t(nameOf(entry))} (${t(unit.name)}): ${t(meaning)}`}
          >
            <ButtonBase className={fires ? 'firing' : ''} data-relic={id} onClick={() => inspectInBattle(entry)}>
              <RelicIcon effect={entry.value.effect} />
            </ButtonBase>
          </Tooltip>
        )
      );
    }),
  );
}

export function TopStrip({ view, isLane }: { view: BattleView; isLane: boolean }) {
  const t = useTranslate();
  return (
    <Box sx={{ ...row, px: 1.5, minHeight: 46, flex: 'none' }}>
      <Box sx={{ fontSize: 12, fontWeight: 700, color: arenaColors.faint, whiteSpace: 'nowrap' }}>
        {t(messages.turn(view.turn))}
      </Box>
      <Box
        component="ol"
        aria-label={t(messages.order)}
        sx={{ ...row, flex: 1, minWidth: 90, m: 0, p: 0.5, overflow: 'hidden', listStyle: 'none' }}
      >
        {view.order.map(({ unit: id, tick }, place) => {
          const unit = view.units.find((each) => each.id === id);
          const name = unit && t(isLane ? unit.name : messages.atTick(unit.name, tick));
          return (
            unit && (
              <li key={place} title={name} aria-label={name} style={{ opacity: 1 - place * 0.05 }}>
                <Portrait unit={unit.record.id} side={unit.side} size={place === 0 ? 32 : 23} />
              </li>
            )
          );
        })}
      </Box>
      <Box role="group" aria-label={t(messages.relics)} sx={{ ...row, flexWrap: 'wrap', justifyContent: 'end' }}>
        <Relics view={view} />
      </Box>
      {view.gold !== 0 && (
        <Box sx={{ ...row, gap: 0.25, fontWeight: 700, color: arenaColors.gold }}>
          <Paid titleAccess={t(messages.gold)} /> {view.gold}
        </Box>
      )}
    </Box>
  );
}
