// The bars and signs that say how a unit stands.
import { Tooltip } from '@mui/material';
import { GiBroadsword, GiShield } from 'react-icons/gi';
import type { Spread } from '#shared/battle/forecast';
import type { UnitView } from '#shared/battle/view';
import { meaningOf } from '#shared/workspace/meaning';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { colorOf } from '../../records/cards/colors';
import { arenaColors } from '../look/colors';
import { statusLooks } from '../look/status-looks';
import { battleMessages as messages } from './messages';

const share = (part: number, whole: number): string => `${(100 * Math.min(part, whole)) / (whole || 1)}%`;

export function HpBar({ unit: { hp, maxHp, shield, side }, atRisk }: { unit: UnitView; atRisk?: Spread }) {
  const t = useTranslate();
  const risk = Math.min(hp, atRisk?.mean ?? 0);
  return (
    <div className="hp" data-shielded={shield > 0}>
      <i style={{ width: share(hp - risk, maxHp), background: side === 'hero' ? '#23864f' : '#c2393f' }} />
      <i style={{ width: share(risk, maxHp), background: '#b98a24' }} />
      <span data-hp>
        {hp}
        <small>/{maxHp}</small>
      </span>
      {shield > 0 && (
        <b title={t(messages.shield)} data-shield>
          <GiShield />
          {shield}
        </b>
      )}
    </div>
  );
}

export function Gauge({ unit: { gauge } }: { unit: UnitView }) {
  const t = useTranslate();
  if (!gauge?.ultimate) return <div className="gauge" />;
  return (
    <div className="gauge" data-state={gauge.state} title={t(messages.gauge[gauge.state])}>
      <span>
        <i style={{ width: share(gauge.value, gauge.max) }} />
      </span>
      {gauge.state === 'spent' ? '—' : gauge.value}
    </div>
  );
}

/** Statuses and element stacks. `brief` is for a token on the board. */
export function StatusMarks({ unit, brief }: { unit: UnitView; brief?: boolean }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const statuses = unit.statuses
    .filter(({ status }) => status !== 'SHIELD')
    .map(({ status, stacks, turns }) => {
      const { icon: Sign, color } = statusLooks[status];
      const entry = findEntry(workspace, 'statuses', status);
      const [words, meaning] = [
        messages.status(nameOfId(workspace, 'statuses', status), stacks, status === 'STUN' ? undefined : turns),
        entry && meaningOf(workspace, entry),
      ];
      return brief ? (
        <Sign key={status} aria-hidden color={color} />
      ) : (
        <Tooltip key={status} title={`${t(words)}. ${meaning ? t(meaning) : ''}`} enterDelay={100}>
          <span role="img" style={{ color }}>
            <Sign />
            {stacks}
            {status !== 'STUN' && <small>{t(messages.turns(turns))}</small>}
          </span>
        </Tooltip>
      );
    });
  const elements = unit.elements.map(({ element, stacks }) => (
    <span key={element}>
      <i style={{ background: colorOf(workspace, 'elements', element) }} />
      {t(nameOfId(workspace, 'elements', element))} {stacks}
    </span>
  ));
  return (
    <div className={brief ? 'signs' : 'marks'}>
      {statuses}
      {!brief && elements}
    </div>
  );
}

const intentLooks = {
  Attack: { icon: GiBroadsword, color: '#ff9b94' },
  Defend: { icon: GiShield, color: arenaColors.shield },
};

/** What the unit does with its next turn, where that is known. */
export function IntentSign({ unit: { intent, statuses } }: { unit: UnitView }) {
  const t = useTranslate();
  if (!intent && !statuses.some(({ status }) => status === 'STUN')) return <div className="intent" />;
  const { icon: Sign, color } = intent ? intentLooks[intent.kind] : statusLooks.STUN;
  const words = t(intent ? messages.intent[intent.kind](intent.value) : messages.skipsTurn);
  return (
    <div className="intent" role="img" aria-label={words} title={words} style={{ color }}>
      <Sign /> {intent?.value}
    </div>
  );
}
