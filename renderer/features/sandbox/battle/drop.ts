// Where a dragged card would land.
import { cardOptions } from '#shared/battle/queries';
import type { Battle, Fighter } from '#shared/battle/state';
import type { Aim } from '#shared/battle/steps';
import { tileUnder } from '../look/Board';

type Pointer = Pick<PointerEvent, 'clientX' | 'clientY'>;

/** An attack reaches for a target from 200 px away on a 1920×1080 screen. */
const attackReach = (): number => 200 * Math.min(innerWidth / 1920, innerHeight / 1080);

/** Whoever is right under the pointer: on their tile, in the lane, or in the list beside the board. */
function unitUnder(arena: Element, battle: Battle, pointer: Pointer): Fighter | undefined {
  const under = document.elementsFromPoint(pointer.clientX, pointer.clientY);
  const listed = under.map((element) => element.closest<HTMLElement>('[data-listed]')).find(Boolean)?.dataset.listed;
  const [x, y] = tileUnder(arena, pointer) ?? [];
  return battle.units.find((unit) => unit.alive && (unit.id === listed || (unit.x === x && unit.y === y)));
}

function nearestUnit(arena: Element, ids: readonly string[], { clientX, clientY }: Pointer, reach: number) {
  return [...arena.querySelectorAll<HTMLElement>('[data-unit]')]
    .filter(({ dataset }) => ids.includes(dataset.unit ?? ''))
    .map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { id: element.dataset.unit, away: Math.hypot(left + width / 2 - clientX, top + height / 2 - clientY) };
    })
    .filter(({ away }) => away <= reach)
    .sort((a, b) => a.away - b.away)[0]?.id;
}

/** What the pointer means, legal or not, so that no other target is ever put in its place. Undefined for the hand. */
export function dropAt(arena: Element, battle: Battle, card: string, pointer: Pointer): { target?: Aim } | undefined {
  const { choice, targets } = cardOptions(battle, card);
  const unit = unitUnder(arena, battle, pointer);
  const isHigh = pointer.clientY <= (innerHeight * 2) / 3;
  if (choice === 'nothing') return isHigh || unit ? { target: unit?.id } : undefined;
  // The board's last rows may be lower than the screen's upper two thirds.
  const otherReach = isHigh ? Infinity : attackReach() / 3;
  const side = battle.units.find(({ id }) => targets.includes(id))?.side;
  const candidates = battle.units.filter((each) => each.alive && each.side === side).map(({ id }) => id);
  const target: Aim | undefined =
    choice === 'tile'
      ? unit
        ? [unit.x, unit.y]
        : tileUnder(arena, pointer)
      : (unit?.id ??
        nearestUnit(arena, candidates, pointer, battle.rules.card(card).isAttack ? attackReach() : otherReach));
  return target === undefined ? undefined : { target };
}
