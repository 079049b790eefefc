// Choosing a card and its target, or a tile to walk to, whether by drag, click or key.
import { useMemo, useState } from 'react';
import { forecast, type Forecast } from '#shared/battle/forecast';
import { areaOf, cardOptions, pathTo, potionOptions, reachableTiles, type CardOptions } from '#shared/battle/queries';
import type { Battle } from '#shared/battle/state';
import type { Aim, AimedStep } from '#shared/battle/steps';
import type { CardView } from '#shared/battle/view';
import type { Tile } from '#shared/schema/types/tiles';
import { notify } from '../../../kit/app-state';
import { takeStep } from './battle-state';

/** A card of the hand, or a potion. */
export type Usable = CardView & { isPotion?: true };

export const usablePotions = (potions: readonly string[]): Usable[] =>
  potions.map((card, slot) => ({ key: -1 - slot, card, isPotion: true }));

export const optionsFor = (battle: Battle, { card, key, isPotion }: Usable): CardOptions | undefined =>
  isPotion ? potionOptions(battle, card) : cardOptions(battle, card, key);

export interface Aiming {
  card?: Usable;
  options?: CardOptions;
  /** What the pointer or the keyboard is on, legal or not. */
  target?: Aim;
  /** The legal targets of the card or, without one, the tiles of the free move. */
  choices: readonly Aim[];
  area: readonly Tile[];
  path: readonly Tile[];
  expected?: Forecast;
  /** Undefined puts the card back. False if it cannot be played, and then says why. */
  pick(card: Usable | undefined): boolean;
  point(target: Aim | undefined): void;
  confirm(target?: Aim, card?: Usable): void;
}

export const isSameAim = (a: Aim | undefined, b: Aim | undefined): boolean =>
  typeof a === typeof b && String(a) === String(b);

/** A card with no choice of target ignores one, except that in a lane an area is centred on the enemy pointed at. */
export function playOf(battle: Battle, used: Usable, aim: Aim | undefined): AimedStep {
  const { card, key, isPotion } = used;
  const isCentred = !isPotion && battle.isLane && battle.rules.card(card).target === 'area';
  const target = isCentred || optionsFor(battle, used)?.choice !== 'nothing' ? aim : undefined;
  return { ...(isPotion ? { potion: card } : { play: card, copy: key }), ...(target !== undefined && { target }) };
}

/** `battle` is undefined while no input is taken. */
export function useAiming(battle: Battle | undefined): Aiming {
  const [chosen, setChosen] = useState<{ battle?: Battle; card?: Usable; target?: Aim }>({});
  const { card, target } = chosen.battle === battle ? chosen : {};
  const options = useMemo(() => battle && card && optionsFor(battle, card), [battle, card]);
  const choices = useMemo(() => options?.targets ?? (battle ? reachableTiles(battle) : []), [battle, options]);
  const preview = useMemo(() => {
    const isLegal = options?.choice === 'nothing' || choices.some((choice) => isSameAim(choice, target));
    if (!battle || !isLegal) return { area: [], path: [] };
    if (!card) return { area: [], path: Array.isArray(target) ? pathTo(battle, target) : [] };
    const step = playOf(battle, card, target);
    return {
      area: card.isPotion ? [] : areaOf(battle, card.card, step.target),
      path: [],
      expected: forecast(battle, step),
    };
  }, [battle, card, options, choices, target]);

  return {
    card,
    options,
    target,
    choices,
    ...preview,
    pick(picked) {
      const { refusal, targets = [] } = (battle && picked && optionsFor(battle, picked)) ?? {};
      if (refusal) notify(refusal.message);
      const first = typeof targets[0] === 'string' ? targets[0] : undefined;
      setChosen(refusal ? {} : { battle, card: picked, target: first });
      return battle !== undefined && !refusal;
    },
    point: (aim) =>
      setChosen((now) =>
        now.battle !== battle ? { battle, target: aim } : isSameAim(now.target, aim) ? now : { ...now, target: aim },
      ),
    confirm(aim = target, played = card) {
      if (!battle) return;
      if (played) takeStep(playOf(battle, played, aim));
      else if (Array.isArray(aim)) takeStep({ move: aim });
    },
  };
}
