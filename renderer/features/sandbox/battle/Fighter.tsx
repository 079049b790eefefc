// A unit where it fights, with all that happens on it: the strike, the numbers and what a card would do.
import Dangerous from '@mui/icons-material/Dangerous';
import type { CSSProperties } from 'react';
import { verbatim, type Text } from '#shared/base/text';
import type { BattleEvent, Origin } from '#shared/battle/events';
import type { Spread, UnitForecast } from '#shared/battle/forecast';
import type { UnitView } from '#shared/battle/view';
import { nameOfId, type Workspace } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { arenaColors as colors } from '../look/colors';
import { Portrait } from '../look/Portrait';
import { ruleLook, shieldNameIn } from '../../records/rules/rule-looks';
import type { Aiming } from './aiming';
import { battleMessages as messages } from './messages';
import { usePlayback } from './playback';

function popupOf(workspace: Workspace, event: BattleEvent): [words: Text, color: string] | undefined {
  const colorOf = (origin: Origin): string => ruleLook({ workspace, ...origin }).color;
  if (event.type === 'healed') return [verbatim(`+${event.amount}`), '#7dffb0'];
  if (event.type === 'turnSkipped') return [nameOfId(workspace, event.by.kind, event.by.id), colorOf(event.by)];
  if (event.type === 'prevented') return [nameOfId(workspace, event.by.kind, event.by.id), colors.faint];
  if (event.type === 'statusGained')
    return [
      messages.gained(nameOfId(workspace, 'statuses', event.status), event.stacks),
      colorOf({ kind: 'statuses', id: event.status }),
    ];
  if (event.type !== 'damage') return undefined;
  if (event.preventedBy) return [messages.evaded, colors.text];
  if (event.hpLost === 0 && event.absorbed > 0) return [messages.blocked, colors.shield];
  return [
    verbatim(event.hpLost > 0 ? `−${event.hpLost}` : '0'),
    event.trigger?.kind === 'statuses' ? colorOf(event.trigger) : '#ffe08a',
  ];
}

function Popups({ unit }: { unit: string }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  return usePlayback((playback) => playback.popups).map(({ id, event, row }) => {
    const [words, color] = ('unit' in event && event.unit === unit && popupOf(workspace, event)) || [];
    const style = { color, marginTop: `${-1.05 * row}em` };
    return (
      words && (
        <span key={id} className="popup" data-type={event.type} style={style}>
          {t(words)}
        </span>
      )
    );
  });
}

const spreadText = ({ min, max }: Spread): string => (min === max ? `${min}` : `${min}–${max}`);

/** A brief one is no wider than a tile, so that those of neighbours do not cover each other. */
function Expected({ expected, isBrief }: { expected: UnitForecast; isBrief: boolean }) {
  const t = useTranslate();
  const shieldName = shieldNameIn(useWorkspace());
  const { damage, hpLost, healing, shield, killChance } = expected;
  if (damage.max + healing.max + shield.max === 0) return null;
  const words = (spread: Spread, long: (amount: string) => Text, sign = ''): string =>
    isBrief ? sign + spreadText(spread) : t(long(spreadText(spread)));
  const killPercent = Math.max(1, Math.round(killChance * 100));
  return (
    <div className={isBrief ? 'expected brief' : 'expected'} data-expected>
      {damage.max > 0 && (
        <b style={{ color: '#ffe08a' }}>{hpLost.max > 0 ? words(hpLost, messages.loses) : t(messages.blocked)}</b>
      )}
      {healing.max > 0 && <b style={{ color: '#7dffb0' }}>{words(healing, messages.heals, '+')}</b>}
      {shield.max > 0 && (
        <b style={{ color: colors.shield }}>{words(shield, (amount) => messages.shields(amount, shieldName), '+')}</b>
      )}
      {killChance > 0 && (
        <span>
          <Dangerous /> {isBrief ? `${killPercent}%` : t(messages.kills(killPercent))}
        </span>
      )}
    </div>
  );
}

export const forecastFor = ({ expected }: Aiming, { id }: UnitView): UnitForecast | undefined =>
  expected?.units.find(({ unit }) => unit === id);

interface Props {
  unit: UnitView;
  isActive: boolean;
  aiming: Aiming;
  /** Towards its victim, as it strikes. */
  lunge: readonly [number, number];
}

export function FighterView({ unit, isActive, aiming, lunge }: Props) {
  const beat = usePlayback((playback) => playback.beat);
  const expected = forecastFor(aiming, unit);
  const isStruck = beat?.striking?.units.includes(unit.id);
  const states = {
    active: isActive,
    target: aiming.choices.includes(unit.id),
    aimed: aiming.target === unit.id && aiming.choices.includes(unit.id),
    lunging: beat?.striking?.by === unit.id && !isStruck,
    dying: beat?.dying?.includes(unit.id),
    gone: !unit.alive,
  };
  const style: CSSProperties & Record<`--${string}`, string> = { '--lunge': `${lunge[0] * 26}% ${lunge[1] * 26}%` };
  return (
    <div
      data-unit={unit.id}
      style={style}
      className={['fighter', ...Object.entries(states).flatMap(([name, isOn]) => (isOn ? name : []))].join(' ')}
    >
      <Portrait unit={unit.record.id} side={unit.side} size="100%" />
      {isStruck && <span key={beat?.id} className="strike" data-strike />}
      {expected && <Expected expected={expected} isBrief={unit.at !== undefined && aiming.area.length > 1} />}
      <Popups unit={unit.id} />
    </div>
  );
}
