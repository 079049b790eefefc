// The turn order, the relic bar and the gold.
import Paid from '@mui/icons-material/Paid';
import { Box, ButtonBase } from '@mui/material';
import type { BattleView } from '#shared/battle/view';
import { nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors } from '../look/colors';
import { Portrait } from '../look/Portrait';
import { ItemIcon } from '../../records/rules/rule-looks';
import { RuleTip } from '../look/RuleTip';
import { inspectOrigin } from './battle-state';
import { battleMessages as messages } from './messages';
import { usePlayback } from './playback';

const row = { display: 'flex', alignItems: 'center', gap: 1 };

function Relics({ view }: { view: BattleView }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const announcements = usePlayback((playback) => playback.announcements);
  return view.units.flatMap((unit) =>
    unit.relics.map((id, place) => {
      const of = { kind: 'relics', id } as const;
      const count = unit.counters.find((counter) => counter.of.kind === 'relics' && counter.of.id === id)?.stacks;
      const title = messages.heldBy(nameOfId(workspace, 'relics', id), unit.name);
      const fires = announcements.some(
        ({ event }) =>
          event.type === 'fired' && event.origin.kind === 'relics' && event.origin.id === id && event.unit === unit.id,
      );
      return (
        <RuleTip key={`${unit.id} ${place}`} {...{ of, title }}>
          <ButtonBase
            className={fires ? 'item firing' : 'item'}
            aria-label={t(title)}
            data-relic={id}
            onClick={() => inspectOrigin(of)}
          >
            <ItemIcon workspace={workspace} {...of} />
            {count !== undefined && <b>{count}</b>}
          </ButtonBase>
        </RuleTip>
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
