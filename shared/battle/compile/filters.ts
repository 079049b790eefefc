// What kind of card.
import type { CardFilter } from '../../rules/tree';
import type { Card } from '../../schema/tables/cards';
import type { CompiledCard } from '../compiled';
import { copyAt } from '../core/copies';
import type { RuleFrame } from '../core/frame';
import type { Fighter } from '../state';
import { both, compileCondition, either, type Facts, type Foresight } from './conditions';
import { compileBy, idIn, type Compilers, type RuleScope } from './scope';

export interface Filter {
  test(frame: RuleFrame, owner: Fighter, key: number): boolean;
  /** What can be said from the card's record alone. */
  known(facts: Facts): Foresight;
}

/** Works something out with this card as "that card". */
export function aboutCard<Result>(
  frame: RuleFrame,
  owner: Fighter,
  key: number,
  work: (frame: RuleFrame) => Result,
): Result {
  const { cardOwner, thatCard } = frame;
  frame.cardOwner = owner;
  frame.thatCard = key;
  const result = work(frame);
  frame.cardOwner = cardOwner;
  frame.thatCard = thatCard;
  return result;
}

const byRecord = (fits: (card: Card) => boolean): Filter => ({
  test: ({ battle }, owner, key) => fits(copyAt(battle, owner, key).card.source),
  known: ({ record }) => record && fits(record),
});

const byCompiled = (fits: (card: CompiledCard) => boolean): Filter => ({
  test: ({ battle }, owner, key) => fits(copyAt(battle, owner, key).card),
  known: ({ card }) => card && fits(card),
});

function named(id: string, { rules }: RuleScope): Filter {
  const verdicts = new Map<string, boolean>([[id, true]]);
  return byRecord((card) => {
    if (!verdicts.has(card.id)) verdicts.set(card.id, rules.basesOf(card.id).includes(id));
    return verdicts.get(card.id) === true;
  });
}

export const anyCard: Filter = { test: () => true, known: () => true };

const compilers: Compilers<CardFilter, Filter> = {
  any: () => anyCard,
  thisCard(_, { heldAt, isOn }) {
    // History is kept for a unit, so there it is any copy of the card.
    if (heldAt === everyCopy && isOn) return byCompiled(isOn);
    return {
      test: ({ self, thisCard }, owner, key) => key === thisCard && owner === self,
      known: ({ card, isThisCard }) => (card && isOn && !isOn(card) ? false : isThisCard || undefined),
    };
  },
  ofType(node, scope) {
    const id = idIn(scope, node.cardType);
    return byRecord(({ cardType }) => cardType === id);
  },
  named: ({ card }, scope) => named(idIn(scope, card), scope),
  idHas: ({ text }) => byRecord(({ id }) => id.includes(text)),
  withKeyword(node, scope) {
    const id = idIn(scope, node.keyword);
    return byCompiled(({ keywords }) => keywords.includes(id));
  },
  tagged(node, scope) {
    const id = idIn(scope, node.tag);
    return byRecord(({ tags }) => tags.includes(id));
  },
  fromPool(node, scope) {
    const id = idIn(scope, node.pool);
    return byRecord(({ pool }) => pool === id);
  },
  fromOwnPool: () => ({
    test: ({ battle, self }, owner, key) => copyAt(battle, owner, key).card.source.pool === self.blueprint.pool,
    known: ({ record, pool }) => (record && pool !== undefined ? record.pool === pool : undefined),
  }),
  ofRarity: (node) => byRecord(({ rarity }) => rarity === node.rarity),
  upgradable: () => byCompiled(({ upgrade }) => upgrade !== undefined),
  hitting: () => byCompiled(({ isAttack }) => isAttack),
  where(node, scope) {
    const { test, known } = compileCondition(node.if, scope);
    return { test: (frame, owner, key) => aboutCard(frame, owner, key, test), known };
  },
  not(node, scope) {
    const { test, known } = compileFilter(node.of, scope);
    return {
      test: (frame, owner, key) => !test(frame, owner, key),
      known(facts) {
        const verdict = known(facts);
        return verdict === undefined ? undefined : !verdict;
      },
    };
  },
  or(node, scope) {
    const [left, right] = [compileFilter(node.left, scope), compileFilter(node.right, scope)];
    return {
      test: (frame, owner, key) => left.test(frame, owner, key) || right.test(frame, owner, key),
      known: (facts) => either(left.known(facts), right.known(facts)),
    };
  },
  and(node, scope) {
    const [left, right] = [compileFilter(node.left, scope), compileFilter(node.right, scope)];
    return {
      test: (frame, owner, key) => left.test(frame, owner, key) && right.test(frame, owner, key),
      known: (facts) => both(left.known(facts), right.known(facts)),
    };
  },
};

/** As a scope's `heldAt`: "this card" is every copy of it. */
export const everyCopy = -2;

export const compileFilter = (node: CardFilter, scope: RuleScope): Filter => compileBy(compilers, node, scope);

/** Only the card that the rule is written on can pass it. */
export const isOnlyThisCard = (node: CardFilter | undefined): boolean =>
  node?.type === 'thisCard' || (node?.type === 'and' && (isOnlyThisCard(node.left) || isOnlyThisCard(node.right)));
