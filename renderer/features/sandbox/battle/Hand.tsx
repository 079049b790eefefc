import EditOutlined from '@mui/icons-material/EditOutlined';
import { IconButton } from '@mui/material';
import { useMemo, useState, type CSSProperties, type PointerEvent as ReactPointerEvent } from 'react';
import type { Text } from '#shared/base/text';
import { stepRefusalOf } from '#shared/battle/act';
import { recordNameIn } from '#shared/battle/names';
import { cardOptions } from '#shared/battle/queries';
import { cardNow } from '#shared/battle/sandbox/card-now';
import type { Battle } from '#shared/battle/state';
import type { CardView } from '#shared/battle/view';
import { enterPendingText } from '../../../kit/focus';
import { followDrag } from '../../../kit/follow-drag';
import { useTranslate } from '../../../kit/use-language';
import { AimArrow, type Stretch } from './AimArrow';
import { playOf, type Aiming } from './aiming';
import { inspectInBattle } from './battle-state';
import { BattleCard } from './BattleCard';
import { dropAt } from './drop';
import { HandFrame } from './hand-style';
import { battleMessages as messages } from './messages';

interface Props {
  cards: readonly CardView[];
  battle: Battle;
  isLocked: boolean;
  aiming: Aiming;
}

function HeldCard({
  battle,
  held,
  isLocked,
  target,
}: Pick<Props, 'battle' | 'isLocked'> & { held: CardView; target?: string }) {
  const found = useMemo(
    () => (isLocked ? undefined : cardNow(battle, held.key, target)),
    [battle, held.key, isLocked, target],
  );
  // While a step plays, the battle is already past it, so the numbers stay as they were.
  const [last, setLast] = useState({ card: held.card, found });
  if (!isLocked && found !== last.found) setLast({ card: held.card, found });
  return <BattleCard battle={battle} copy={held} now={last.card === held.card ? last.found : undefined} />;
}

export function Hand({ cards, battle, isLocked, aiming }: Props) {
  const t = useTranslate();
  const [drag, setDrag] = useState<Stretch & { key: number; lands: boolean; refusal?: Text }>();

  const grab = (held: CardView, press: ReactPointerEvent<HTMLElement>): void => {
    const arena = press.currentTarget.closest('[data-arena]');
    const wasPicked = aiming.card?.key === held.key;
    if (press.button !== 0 || isLocked || !arena || (!wasPicked && !aiming.pick(held))) return;
    const from = [press.clientX, press.clientY] as const;
    let hasMoved = false;
    const move = (pointer: PointerEvent): void => {
      const drop = dropAt(arena, battle, held.card, pointer);
      hasMoved = true;
      aiming.point(drop?.target);
      const refusal = drop && stepRefusalOf(battle, playOf(battle, held, drop.target))?.message;
      setDrag({ key: held.key, from, to: [pointer.clientX, pointer.clientY], lands: !!drop && !refusal, refusal });
    };
    followDrag(press, move, (last) => {
      const drop = last && dropAt(arena, battle, held.card, last);
      setDrag(undefined);
      if (drop) aiming.confirm(drop.target, held);
      else if (wasPicked && !hasMoved && aiming.options?.choice === 'nothing') aiming.confirm();
      if (hasMoved || wasPicked) aiming.pick(undefined);
    });
  };
  const aimedAt = typeof aiming.target === 'string' ? aiming.target : undefined;
  const isAimed = aiming.options?.choice !== 'nothing';

  return (
    <HandFrame role="group" aria-label={t(messages.hand)} className={drag && 'dragging'}>
      {cards.map((held, slot) => {
        const { refusal } = isLocked ? {} : cardOptions(battle, held.card, held.key);
        const [name, isPicked] = [recordNameIn(battle.rules, 'cards', held.card), aiming.card?.key === held.key];
        const carried = drag?.key === held.key && !isAimed ? drag : undefined;
        const style: CSSProperties & Record<`--${string}`, number> = {
          '--fan': (slot - (cards.length - 1) / 2) / Math.max(2, (cards.length - 1) / 2),
          translate: carried && `${carried.to[0] - carried.from[0]}px ${carried.to[1] - carried.from[1]}px`,
        };
        return (
          <div key={held.key} className="slot" style={style} data-lands={carried?.lands}>
            <div className="held">
              <button
                type="button"
                data-card={held.card}
                aria-description={refusal && t(refusal.message)}
                aria-pressed={isPicked}
                aria-disabled={isLocked || refusal !== undefined}
                data-illegal={refusal !== undefined}
                onPointerDown={(press) => grab(held, press)}
                // A card that kept the focus would stay raised.
                onMouseDown={(press) => {
                  press.preventDefault();
                  enterPendingText();
                }}
                onClick={({ detail }) => detail === 0 && (isPicked ? aiming.confirm() : aiming.pick(held))}
                onContextMenu={(event) => {
                  event.preventDefault();
                  inspectInBattle({ kind: 'cards', key: held.card });
                }}
              >
                <HeldCard {...{ battle, held, isLocked }} target={isPicked ? aimedAt : undefined} />
              </button>
              {slot < 10 && <kbd>{(slot + 1) % 10}</kbd>}
              {refusal && <p>{t(refusal.message)}</p>}
              <IconButton
                tabIndex={-1}
                aria-label={t(messages.edit(name))}
                onClick={() => inspectInBattle({ kind: 'cards', key: held.card })}
              >
                <EditOutlined />
              </IconButton>
            </div>
          </div>
        );
      })}
      {drag && isAimed && (
        <AimArrow from={drag.from} to={drag.to} lands={drag.lands} refusal={drag.refusal && t(drag.refusal)} />
      )}
    </HandFrame>
  );
}
