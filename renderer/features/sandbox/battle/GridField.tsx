import type { MouseEvent } from 'react';
import type { Aim } from '#shared/battle/steps';
import type { BattleView, UnitView } from '#shared/battle/view';
import type { Tile } from '#shared/schema/types/tiles';
import { clickable } from '../../../kit/gestures';
import { useTranslate } from '../../../kit/use-language';
import { Board, OnTile, tileUnder, type BoardTerrain } from '../look/Board';
import { isSameAim, type Aiming } from './aiming';
import { inspectUnit } from './battle-state';
import { FighterView, forecastFor } from './Fighter';
import { battleMessages as messages } from './messages';
import { usePlayback } from './playback';
import { HpBar, StatusMarks } from './Vitals';

const tilesAmong = (aims: readonly (Aim | undefined)[]): Tile[] => aims.filter((aim) => Array.isArray(aim));

function Highlights({ aiming }: { aiming: Aiming }) {
  const { card, options, choices, area, path, target, expected } = aiming;
  const layers: Record<string, readonly Tile[]> = {
    [card ? 'legal' : 'walkable']: tilesAmong(choices),
    range: options?.range ?? [],
    area,
    path: path.slice(1),
    arrival: tilesAmong(expected?.units.map(({ to }) => to) ?? []),
    cursor: options?.choice === 'nothing' ? [] : tilesAmong([target]),
  };
  return Object.entries(layers).flatMap(([name, tiles]) =>
    tiles.map((tile) => <OnTile key={`${name}${tile.join()}`} at={tile} className={`lit ${name}`} />),
  );
}

interface Props {
  view: BattleView;
  terrain: BoardTerrain;
  aiming: Aiming;
}

export function GridField({ view, terrain, aiming }: Props) {
  const t = useTranslate();
  const victim = usePlayback(({ beat }) => beat?.striking?.units[0]);
  const unitOn = (tile: Tile | undefined) => view.units.find(({ alive, at }) => alive && isSameAim(at, tile));
  const aimOf = (event: MouseEvent): Aim | undefined => {
    const tile = tileUnder(event.currentTarget, event);
    return aiming.options?.choice === 'unit' ? unitOn(tile)?.id : tile;
  };
  const click = (event: MouseEvent): void => {
    const [aim, unit] = [aimOf(event), unitOn(tileUnder(event.currentTarget, event))];
    if (!aiming.card && unit) inspectUnit(unit);
    else if (aim === undefined) aiming.pick(undefined);
    else aiming.confirm(aim);
  };
  const lungeOf = ({ at }: UnitView): [number, number] => {
    const to = view.units.find(({ id }) => id === victim)?.at;
    return at && to ? [Math.sign(to[0] - at[0]), Math.sign(to[1] - at[1])] : [0, 0];
  };
  return (
    <Board
      terrain={terrain}
      centre={view.units.find(({ id }) => id === view.active)?.at}
      cursor={tilesAmong([aiming.target])[0]}
      role="group"
      aria-label={t(messages.board)}
      onPointerMove={(move) => aiming.point(aimOf(move))}
      onPointerLeave={() => aiming.point(undefined)}
      {...clickable}
      onClick={click}
    >
      <Highlights aiming={aiming} />
      {view.units.map(
        (unit) =>
          unit.at && (
            <OnTile
              key={unit.id}
              at={unit.at}
              className="token"
              title={unit.alive ? t(unit.name) : undefined}
              data-alive={unit.alive}
            >
              <FighterView {...{ unit, aiming }} isActive={unit.id === view.active} lunge={lungeOf(unit)} />
              {unit.alive && <HpBar unit={unit} atRisk={forecastFor(aiming, unit)?.hpLost} />}
              {unit.alive && <StatusMarks brief unit={unit} />}
            </OnTile>
          ),
      )}
    </Board>
  );
}
