// A battle in which one card can be played at once, and does all that it can.
import { asObject, asString } from '../../base/json/value';
import { limits } from '../../base/limits';
import { hasKey, isHelpful, isPlainEffect, type AnyEffect } from '../../rules/effects';
import { actionWords } from '../../rules/tree';
import { nodesIn, nodesOf } from '../../rules/walk';
import { allElements } from '../../rules/words/slots';
import type { Card } from '../../schema/tables/cards';
import type { Unit } from '../../schema/tables/units';
import type { LineupMember } from '../../schema/types/lineup';
import type { Tile } from '../../schema/types/tiles';
import { entriesOf, type Workspace } from '../../workspace/workspace';
import { constantOf, gameDataOf, recordIn, type GameData } from '../data';
import { ultimateOf } from '../blueprint';
import { rulebookOf } from '../rulebook';
import type { Step } from '../steps';
import { casterOf, foesOf, heroesOf } from './cast';
import { usualMode, type Arena } from './encounter-setup';

/** The steps are designer's tools that prepare the first turn. */
export interface Trial {
  arena: Arena;
  steps: Step[];
}

const given = { stacks: 3, shield: 12, turns: 3 };
/** For a card that may be played only with a certain hand. */
const handOfCopies = 4;
const home: Tile = [2, 3];

export const halfHp = ({ hp }: Unit): number => Math.ceil(hp / 2);

const plainEffectsOf = ({ effects }: Card): readonly AnyEffect[] =>
  nodesOf('action', 'action', effects).filter((effect) => isPlainEffect(effect));

/** The statuses that the card's numbers and conditions read, of its caster or else of others. */
function statusesRead(data: GameData, card: Card, ofCaster: boolean): string[] {
  const read = [...nodesIn('action', card.effects), ...nodesIn('condition', card.playableIf)].filter(
    ({ sort, node }) =>
      (sort === 'value' || sort === 'condition') && (asObject(node.of ?? node.who).type === 'self') === ofCaster,
  );
  return [...new Set(read.flatMap(({ node }) => recordIn(data.statuses, asString(node.status))?.id ?? []))];
}

function preparations(data: GameData, card: Card, caster: Unit): Step[] {
  const effects = plainEffectsOf(card);
  const counted = [
    ...effects.flatMap(({ scale }) => scale?.element ?? []),
    ...(card.elementCost > 0 || card.consumes ? [card.element ?? allElements] : []),
  ];
  const elements = data.elements.filter(({ id }) => counted.includes(id) || counted.includes(allElements));
  const tags = new Set(effects.flatMap(({ combos = [] }) => combos.map(({ tag }) => tag)));
  const { requires, cost } = card;
  const { shield } = rulebookOf(data, 'designed');
  return [
    ...(cost > caster.energy ? [{ setEnergy: cost }] : []),
    ...(requires && recordIn(data.statuses, requires) ? [{ setStatus: requires, stacks: 1, turns: given.turns }] : []),
    ...(shield && effects.some(({ type }) => type === 'SHIELD_STRIKE')
      ? [{ setStatus: shield.id, stacks: given.shield, turns: 1 }]
      : []),
    ...statusesRead(data, card, true).map((setStatus) => ({
      setStatus,
      stacks: setStatus === shield?.id ? given.shield : given.stacks,
      turns: given.turns,
    })),
    ...elements.map(({ id }) => ({ setElement: id, stacks: Math.max(given.stacks, card.elementCost) })),
    ...[...tags].map((addTag) => ({ addTag })),
  ];
}

/** How far from the caster the card's target stands. */
function distanceFor({ range: [min, max], effects }: Card): number {
  const isAround = effects.some((effect) => 'aroundCaster' in effect && effect.aroundCaster !== undefined);
  return Math.min(Math.max(1, min, isAround ? 1 : Math.min(max, 3)), limits.boardSide - 8);
}

/** Undefined if the workspace has no unit. */
export function tryCard(workspace: Workspace, card: Card): Trial | undefined {
  const data = gameDataOf(workspace);
  const rules = rulebookOf(data, 'designed');
  const caster = casterOf(data, card);
  const [foe, secondFoe = foe] = foesOf(data);
  if (!caster || !foe || !secondFoe) return undefined;

  const effects = plainEffectsOf(card);
  const { traits } = rules.card(card.id);
  const heals =
    nodesOf('action', 'action', card.effects).some(({ type }) => actionWords[type].counts === 'healing') ||
    traits.some(({ gives }) => gives?.status.hint.playsAs === 'healingOverTime');
  const statuses = statusesRead(data, card, false).map((status) => ({
    status,
    stacks: given.stacks,
    turns: given.turns,
  }));
  const helpsOthers =
    ['ally', 'allAllies'].includes(card.target) ||
    effects.some(({ type }) => isHelpful(type) && hasKey(type, 'radius'));
  const hitsMany =
    card.target === 'allEnemies' ||
    traits.some(({ landing }) => landing.on === 'opponents') ||
    effects.some(({ type, aroundCaster }) => hasKey(type, 'radius') || aroundCaster !== undefined);
  const lowHp = Math.min(100, ...effects.flatMap((effect) => effect.lowHp?.percent ?? []));
  const isUltimate =
    ultimateOf(rules, { pool: recordIn(data.classes, caster.class ?? '')?.pool, isHero: true }) === card.id;
  const readyDeck = entriesOf(workspace, 'decks').find(
    ({ value }) => value.hero === caster.id && card.archetype !== undefined && value.archetype === card.archetype,
  );

  const asksOfHand = nodesIn('condition', card.playableIf).some(({ node }) => node.pile === 'hand');

  const [x, y] = home;
  const distance = distanceFor(card);
  const foeAt = x + distance + (helpsOthers || card.target === 'tile' ? 2 : 0);
  // Nobody may act before the caster.
  const other = (unit: Unit, at: Tile): LineupMember => ({
    unit: unit.id,
    at,
    ...(unit.speed < caster.speed && { speed: caster.speed }),
  });
  const hurt = (unit: Unit) => heals && { hp: halfHp(unit) };
  const ally = heroesOf(data).find((hero) => hero !== caster) ?? caster;
  const party: LineupMember[] = [
    {
      unit: caster.id,
      at: home,
      readyDeck: readyDeck?.id,
      ...hurt(caster),
      ...(asksOfHand && { deck: Array<string>(handOfCopies).fill(card.id) }),
      ...(isUltimate && { gauge: constantOf(data, 'gauge.max') }),
    },
    ...(helpsOthers ? [{ ...other(ally, [x + distance, y]), ...hurt(ally) }] : []),
  ];
  const isCentredOnCaster = card.range[1] === 0 || effects.some(({ aroundCaster }) => aroundCaster !== undefined);
  const enemies: LineupMember[] = [
    {
      ...other(foe, [foeAt, y]),
      ...(statuses.length > 0 && { statuses }),
      ...(lowHp < 100 && { hp: Math.max(1, Math.floor((foe.hp * lowHp) / 100)) }),
    },
    ...(hitsMany && !helpsOthers ? [other(secondFoe, [isCentredOnCaster ? x : foeAt, y + 1])] : []),
  ];
  const terrain = { walls: [], pits: [], hazards: [] };
  const inLane = (members: LineupMember[]) => members.map(({ at: _at, speed: _speed, ...member }) => member);
  return {
    arena:
      usualMode(workspace) === 'grid'
        ? { mode: 'grid', width: Math.max(10, foeAt + 4), height: 7, ...terrain, party, enemies }
        : { mode: 'lane', ...terrain, party: inLane(party), enemies: inLane(enemies) },
    steps: [...preparations(data, card, caster), ...(isUltimate ? [] : [{ addCard: card.id }])],
  };
}
