import type { BattleView, UnitView } from '#shared/battle/view';
import type { Side } from '#shared/schema/tables/units';
import { useTranslate } from '../../../kit/use-language';
import { Portrait } from '../look/Portrait';
import type { Aiming } from './aiming';
import { inspectUnit } from './battle-state';
import { FighterView, forecastFor } from './Fighter';
import { battleMessages as messages } from './messages';
import { Gauge, HpBar, IntentSign, StatusMarks } from './Vitals';

interface Props {
  view: BattleView;
  side: Side;
  aiming: Aiming;
  /** In a lane the units stand here. On the grid this only lists them. */
  isLane: boolean;
}

export function Roster({ view, side, aiming, isLane }: Props) {
  const t = useTranslate();
  const isOver = view.result !== 'ongoing';
  // One that has split leaves its place to what came of it.
  const isReplaced = ({ id }: UnitView): boolean => isLane && view.units.some(({ owner }) => owner === id);
  const aimAt = (unit: UnitView) => (aiming.options?.choice === 'tile' ? unit.at : unit.id);
  return (
    <ul
      className={isLane ? 'rank' : 'roster'}
      aria-label={t(messages.sides[side])}
      data-aiming={aiming.card !== undefined}
    >
      {view.units
        .filter((unit) => unit.side === side && (unit.alive || (unit.owner === undefined && !isReplaced(unit))))
        .map((unit) => (
          <li
            key={unit.id}
            data-listed={unit.id}
            data-alive={unit.alive}
            aria-current={unit.id === view.active}
            data-aimed={aiming.target === unit.id}
            onPointerEnter={() => aiming.card && aiming.point(aimAt(unit))}
            onClick={() => (aiming.card ? aiming.confirm(aimAt(unit)) : inspectUnit(unit))}
          >
            {isLane && (isOver ? <div className="intent" /> : <IntentSign unit={unit} />)}
            {isLane ? (
              <FighterView
                {...{ unit, aiming }}
                isActive={unit.id === view.active}
                lunge={[side === 'hero' ? 1 : -1, 0]}
              />
            ) : (
              <Portrait unit={unit.record.id} side={side} size={22} />
            )}
            <button type="button" className="name">
              {t(unit.name)}
            </button>
            <HpBar unit={unit} atRisk={forecastFor(aiming, unit)?.hpLost} />
            {!isLane && unit.intent && !isOver && <IntentSign unit={unit} />}
            <Gauge unit={unit} />
            <StatusMarks unit={unit} />
          </li>
        ))}
    </ul>
  );
}
