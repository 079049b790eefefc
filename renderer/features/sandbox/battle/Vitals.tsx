// The bars and signs that say how a unit stands.
import { Tooltip } from '@mui/material';
import { GiBiceps, GiBroadsword, GiHourglass, GiShield, GiSpiralBottle } from 'react-icons/gi';
import type { Spread } from '#shared/battle/forecast';
import { hitsInShort, intentWords } from '#shared/battle/log-words';
import type { UnitView } from '#shared/battle/view';
import { meaningOf } from '#shared/workspace/meaning';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { colorOf } from '../../records/cards/colors';
import { arenaColors } from '../look/colors';
import { statusColor, StatusIcon } from '../look/status-looks';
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
  const statuses = unit.statuses.flatMap(({ status, stacks, turns }) => {
    const entry = findEntry(workspace, 'statuses', status);
    if (!entry || entry.value.absorbs || entry.value.kind === 'hidden') return [];
    const sign = <StatusIcon key={status} workspace={workspace} id={status} />;
    if (brief) return sign;
    const left = entry.value.measure === 'turns' || entry.value.countdown === 'never' ? undefined : turns;
    const [words, meaning] = [
      messages.status(nameOfId(workspace, 'statuses', status), stacks, left),
      meaningOf(workspace, entry),
    ];
    return (
      <Tooltip key={status} title={`${t(words)}. ${meaning ? t(meaning) : ''}`} enterDelay={100}>
        <span role="img" style={{ color: statusColor(workspace, status) }}>
          {sign}
          {stacks}
          {left !== undefined && <small>{t(messages.turns(left))}</small>}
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
  attack: { icon: GiBroadsword, color: '#ff9b94' },
  defend: { icon: GiShield, color: arenaColors.shield },
  buff: { icon: GiBiceps, color: '#ffab66' },
  debuff: { icon: GiSpiralBottle, color: '#d3aef5' },
  other: { icon: GiHourglass, color: arenaColors.faint },
};

/** What the unit does with its next turn, where that is known. */
export function IntentSign({ unit: { intent, skipsTurn } }: { unit: UnitView }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  if (skipsTurn)
    return (
      <div className="intent" role="img" aria-label={t(messages.skipsTurn)} title={t(messages.skipsTurn)}>
        <StatusIcon workspace={workspace} id={skipsTurn.id} />
      </div>
    );
  if (!intent) return <div className="intent" />;
  const { does, hits, block } = intent;
  const kind = hits.length > 0 ? 'attack' : (does.find((each) => each !== 'attack') ?? 'other');
  const figure = kind === 'attack' ? hitsInShort(hits) : kind === 'defend' ? String(block) : '';
  const isPlain = does.length === 1 && (kind === 'attack' || kind === 'defend');
  const words = t(isPlain ? messages.intent[kind](figure) : messages.intent.other(intentWords(intent)));
  const { icon: Sign, color } = intentLooks[kind];
  return (
    <div className="intent" role="img" aria-label={words} title={words} style={{ color }}>
      <Sign /> {figure}
    </div>
  );
}
