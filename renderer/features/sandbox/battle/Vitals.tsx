// The bars and signs that say how a unit stands.
import { GiBiceps, GiBroadsword, GiHourglass, GiShield, GiSpiralBottle } from 'react-icons/gi';
import { runsOf } from '#shared/base/repeats';
import type { Origin } from '#shared/battle/events';
import type { Spread } from '#shared/battle/forecast';
import { hitsInShort, intentWords } from '#shared/battle/log-words';
import type { UnitView } from '#shared/battle/view';
import { findEntry, nameOfId, type Workspace } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { colorOf } from '../../records/cards/colors';
import { arenaColors } from '../look/colors';
import { ruleLook, RuleSign, shieldNameIn } from '../../records/rules/rule-looks';
import { RuleTip } from '../look/RuleTip';
import { inspectOrigin } from './battle-state';
import { battleMessages as messages } from './messages';

const share = (part: number, whole: number): string => `${(100 * Math.min(part, whole)) / (whole || 1)}%`;

export function HpBar({ unit: { hp, maxHp, shield, side }, atRisk }: { unit: UnitView; atRisk?: Spread }) {
  const t = useTranslate();
  const workspace = useWorkspace();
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
        <b title={t(shieldNameIn(workspace))} data-shield>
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

interface Mark {
  of: Origin;
  stacks?: number;
  /** Undefined for what is only on or off. */
  figure?: number;
  turns?: number;
}

/** A relic's count is on the relic, and shield is on the HP bar. */
function marksOf(workspace: Workspace, { statuses, counters, granted }: UnitView): Mark[] {
  return [
    ...statuses.flatMap(({ status: id, stacks, turns }): Mark[] => {
      const { absorbs, kind, measure, countdown } = findEntry(workspace, 'statuses', id)?.value ?? { absorbs: true };
      if (absorbs || kind === 'hidden') return [];
      const left = measure === 'turns' || countdown === 'never' ? undefined : turns;
      return [{ of: { kind: 'statuses', id }, stacks, figure: measure === 'none' ? undefined : stacks, turns: left }];
    }),
    ...counters.flatMap(({ of, stacks }) => (of.kind === 'relics' ? [] : [{ of, figure: stacks }])),
    ...runsOf(granted, () => true).map(({ item, times }) => ({ of: item, figure: times > 1 ? times : undefined })),
  ];
}

/** Statuses, counters, granted abilities and element stacks. `brief` is for a token on the board. */
export function StatusMarks({ unit, brief }: { unit: UnitView; brief?: boolean }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const statuses = marksOf(workspace, unit).map(({ of, stacks, figure, turns }, place) => {
    const sign = <RuleSign key={place} workspace={workspace} {...of} />;
    if (brief) return sign;
    const title = messages.status(nameOfId(workspace, of.kind, of.id), figure, turns);
    return (
      <RuleTip key={place} {...{ of, stacks, title }}>
        <button
          type="button"
          aria-label={t(title)}
          style={{ color: ruleLook({ workspace, ...of }).color }}
          onClick={(click) => {
            // While a card is aimed, the click is for the unit.
            if (click.currentTarget.closest('[data-aiming=true]')) return;
            click.stopPropagation();
            inspectOrigin(of);
          }}
        >
          {sign}
          {figure}
          {turns !== undefined && <small>{t(messages.turns(turns))}</small>}
        </button>
      </RuleTip>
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
        <RuleSign workspace={workspace} {...skipsTurn} />
      </div>
    );
  if (!intent) return <div className="intent" />;
  const { does, hits, block } = intent;
  const others = does.filter((each) => each !== 'attack');
  const kinds = hits.length > 0 ? ['attack' as const, ...others] : others.length > 0 ? others : ['other' as const];
  const figures = { attack: hitsInShort(hits), defend: block > 0 ? String(block) : '' };
  const [only] = kinds;
  const isPlain = kinds.length === 1 && intent.name === undefined && (only === 'attack' || only === 'defend');
  const words = t(isPlain ? messages.intent[only](figures[only]) : messages.intent.other(intentWords(intent)));
  return (
    <div className="intent" role="img" aria-label={words} title={words}>
      {kinds.map((kind) => {
        const { icon: Sign, color } = intentLooks[kind];
        return (
          <span key={kind} style={{ color }}>
            <Sign /> {(kind === 'attack' || kind === 'defend') && figures[kind]}
            {kind === 'other' && <small>{intent.name}</small>}
          </span>
        );
      })}
    </div>
  );
}
