// Values that a battle never reads, and why not. Changing one cannot change a result.
import { asObject, own } from '../base/json/value';
import { actsOnlyOnDelay, recordIn, type GameData } from '../battle/data';
import type { Setup, SetupUnit } from '../battle/setup';
import type { Kind } from '../schema/kind';
import type { ConstantId } from '../schema/tables/constants';
import { isReadByRules } from './rule-reads';

/** The encounter has its own value; it means nothing in this mode or preset; or nothing in the battle uses it. */
export type Unread = 'overridden' | 'lane' | 'grid' | 'shipped' | 'unused';

/** `data` is narrowed to `setup`. */
interface Reader {
  data: GameData;
  setup: Setup;
}

type Rule = (battle: Reader, id: string, field: string) => Unread | false | undefined;

const inLane = ({ setup }: Reader) => setup.mode === 'lane' && 'lane';
const asShipped = ({ setup }: Reader) => setup.preset === 'shipped' && 'shipped';

type Reason = (battle: Reader) => Unread | false;

const constants: Partial<Record<string, Reason>> = {
  'gauge.max': asShipped,
  'gauge.perCard': asShipped,
  'gauge.perHpLost': asShipped,
  'battle.heroDraw': () => false,
  // In a lane, only a summon that starts in the party draws as one of the others.
  'battle.otherDraw': (battle) =>
    battle.setup.units.every(({ unit }) => recordIn(battle.data.units, unit)) && inLane(battle),
  'battle.maxSummons': (battle) => inLane(battle) || (battle.data.summons.length === 0 && 'unused'),
  'battle.hazardDamage': (battle) => inLane(battle) || (battle.setup.hazards.length === 0 && 'unused'),
  'battle.boardWidth': (battle) => inLane(battle) || (battle.setup.width !== undefined && 'overridden'),
  'battle.boardHeight': (battle) => inLane(battle) || (battle.setup.height !== undefined && 'overridden'),
} satisfies Record<Exclude<ConstantId, `run.${string}`>, Reason>;

function unreadBy({ data, setup }: Reader, member: SetupUnit, field: string): Unread | false {
  const isEnemy = (member.side ?? recordIn(data.units, member.unit)?.side) === 'enemy';
  const idleInLane = [
    ...(isReadByRules(data, 'units', 'speed') ? [] : ['speed']),
    'move',
    ...(isEnemy ? ['deck', 'energy'] : ['intents']),
  ];
  if (setup.mode === 'lane' ? idleInLane.includes(field) : field === 'intents') return setup.mode;
  // With only a starting HP given, the unit's own is still the most that it can be healed to.
  return own(asObject(member), field === 'hp' ? 'maxHp' : field) !== undefined && 'overridden';
}

const ofFighter: Rule = (battle, id, field) => {
  const reasons = battle.setup.units.filter(({ unit }) => unit === id).map((each) => unreadBy(battle, each, field));
  return reasons.every(Boolean) && reasons[0];
};

function isNamed({ data, setup }: Reader, id: string): boolean {
  const { cards, units, summons, relics, battlePotions, statuses, cardTypes, cardKeywords, battleMechanics } = data;
  const rules = [...statuses, ...cardTypes, ...cardKeywords, ...battleMechanics].flatMap((each) =>
    each.id === id ? [] : each.abilities,
  );
  const conditions = battleMechanics.map((each) => each.if);
  return JSON.stringify([cards, units, summons, relics, battlePotions, rules, conditions, setup]).includes(
    JSON.stringify(id),
  );
}

const unlessNamed: Rule = (battle, id) => !isNamed(battle, id) && 'unused';

const rules: Partial<Record<Kind, Rule>> = {
  constants: (battle, id) => {
    const reason = constants[id]?.(battle) ?? 'unused';
    return (reason === 'shipped' || !isReadByRules(battle.data, 'constants', id)) && reason;
  },
  cardTypes: unlessNamed,
  cardKeywords: unlessNamed,
  units: ofFighter,
  summons: (battle, id, field) => ofFighter(battle, id, field) ?? inLane(battle),
  cards: (battle, _, field) => field === 'range' && inLane(battle),
  encounters: (battle, _, field) => ['width', 'height', 'walls', 'pits', 'hazards'].includes(field) && inLane(battle),
  classes: unlessNamed,
  elements: unlessNamed,
  tags: unlessNamed,
  classCombos: (battle, id, field) =>
    asShipped(battle) || unlessNamed(battle, recordIn(battle.data.classCombos, id)?.exploitClass ?? id, field),
  // Intents and relics give shield without naming it.
  statuses: (battle, id, field) =>
    (!recordIn(battle.data.statuses, id)?.absorbs && unlessNamed(battle, id, field)) ||
    (field === 'countdown' && asShipped(battle)) ||
    (field === 'value' && actsOnlyOnDelay(recordIn(battle.data.statuses, id)) && inLane(battle)),
};

/** For a record that takes part. Undefined where the battle may read that field. */
export const whyUnread = (battle: Reader, kind: Kind, id: string, field: string): Unread | undefined =>
  rules[kind]?.(battle, id, field) || undefined;
