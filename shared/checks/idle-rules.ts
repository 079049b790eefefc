// Names that nothing defines, statuses that nothing applies or reads, and triggers that cannot fire.
import { closestWord } from '../base/closest-word';
import { asObject, asString, own, type JsonObject, type JsonPath } from '../base/json/value';
import { manifestFile } from '../base/paths';
import { asKoreanObject } from '../base/korean';
import { joinTexts, text, verbatim, type Text } from '../base/text';
import { findWord } from '../rules/tree';
import type { Visit } from '../rules/walk';
import { holdsRules } from '../schema/column';
import { hasSchema } from '../schema/schema';
import { choicesIn } from '../schema/table';
import { plainEffectsOf } from '../schema/tables/cards';
import type { Entry } from '../workspace/entry';
import { entriesOf, findEntry, kindsOf, nameOfId, tableOf, type Workspace } from '../workspace/workspace';
import { factsOfGame, factsOfRecord, isFromSample, outcomes, ruleNodesOf, type Fact } from './parts/facts';
import { eachRecord } from './parts/records';
import { inRecord, type Check, type Problem } from './problem';

const namesAmong = (facts: Iterable<Fact>, sort: 'move' | 'keeps' | 'signal'): string[] =>
  [...facts].flatMap((fact) => (fact.startsWith(`${sort}:`) ? fact.slice(sort.length + 1) : []));

function unless(names: readonly string[], name: string, sentence: (name: string) => Text): Text | undefined {
  if (names.includes(name)) return undefined;
  const meant = closestWord(name, names);
  return meant === undefined ? sentence(name) : joinTexts([sentence(name), messages.meant(meant)], ' ');
}

/** Of the names that a designer makes up. One that stands for a record is a dangling reference. */
function unknownName(workspace: Workspace, entry: Entry, { sort, node }: Visit): Text | undefined {
  const name = asString(node.name);
  if (node.type === 'goTo' || node.type === 'lastMove' || node.type === 'NEXT_MOVE') {
    const isOwn = entry.kind === 'units' && (node.of === undefined || asObject(node.of).type === 'self');
    return unless(namesAmong(isOwn ? factsOfRecord(entry) : factsOfGame(workspace), 'move'), name, messages.noMove);
  }
  if (sort === 'value' && node.type === 'kept')
    return unless(namesAmong(factsOfGame(workspace), 'keeps'), name, messages.neverKept);
  if (node.type !== 'ofRarity') return undefined;
  const rarities = choicesIn(tableOf(workspace, 'cards'), 'rarity').map(({ value }) => value);
  return unless(rarities, asString(node.rarity), messages.noRarity);
}

const onCards: readonly string[] = ['cards', 'cardKeywords', 'cardTypes'];
const traitsOfFilters = [
  ['ofType', 'cardType', 'cardTypes'],
  ['withKeyword', 'keyword', 'cardKeywords'],
  ['tagged', 'tag', 'tags'],
] as const;

/** Why the cards that an event asks for do not exist. */
function lackOfCards(workspace: Workspace, entry: Entry, event: JsonObject): Text | undefined {
  const filter = asObject(event.filter);
  if (filter.type === 'thisCard' && !onCards.includes(entry.kind) && entry.kind !== 'battlePotions')
    return messages.notACard;
  const isCardless = entry.kind === 'units' && entry.value.side === 'enemy' && entry.value.deck.length === 0;
  if (isCardless && event.filter && asObject(event.who).type === 'self') return messages.noDeck;
  const [, key, kind] = traitsOfFilters.find(([type]) => type === filter.type) ?? [];
  if (!key || !kind) return undefined;
  const id = asString(own(filter, key));
  return findEntry(workspace, kind, id) && !factsOfGame(workspace).has(`${key}:${id}`)
    ? messages.noSuchCard(nameOfId(workspace, kind, id))
    : undefined;
}

function whyNever(workspace: Workspace, entry: Entry, { node, path }: Visit): Text | undefined {
  const [event, condition] = [asObject(node.event), asObject(node.if)];
  const [facts, status] = [factsOfGame(workspace), asString(event.status)];
  if (condition.type === 'chance' && condition.percent === 0) return messages.noChance;
  if (findWord('event', event.type)?.part === 'runs' && !workspace.schema.uses.has('runs')) return messages.noRuns;
  const outcome = outcomes.find((each) => each === event.type);
  // A rest heals too.
  if (outcome && !facts.has(outcome) && !(outcome === 'heals' && workspace.schema.uses.has('runs')))
    return messages.without[outcome];
  if (event.type === 'signal') return unless(namesAmong(facts, 'signal'), asString(event.name), messages.noSignal);
  if (event.type === 'obtained' && entry.kind !== 'relics' && !onCards.includes(entry.kind))
    return messages.notObtained;
  const isLate = entry.kind === 'statuses' ? !facts.has(`startsWith:${entry.id}`) : path[0] === 'effects';
  if (event.type === 'battleStart' && isLate) return messages.afterStart;
  // A status that nothing applies is reported once, as that.
  const isOwnEnd = entry.kind === 'statuses' && entry.id === status;
  if (!isOwnEnd && findEntry(workspace, 'statuses', status) && !facts.has(`gives:${status}`))
    return messages.neverGiven(nameOfId(workspace, 'statuses', status));
  return lackOfCards(workspace, entry, event);
}

function unusedStatus(workspace: Workspace, entry: Entry<'statuses'>): Problem[] {
  const [facts, { id, abilities, absorbs, group, kind }] = [factsOfGame(workspace), entry.value];
  const [isGiven, isRead] = [facts.has(`gives:${id}`), facts.has(`reads:${id}`)];
  const acts = abilities.length > 0 || Boolean(group) || (kind === 'status' && facts.has('countsStatuses'));
  // SHIELD needs the one that absorbs, whether or not a card has it yet.
  if (absorbs || (isGiven && (acts || isRead))) return [];
  // A game's own table may apply it in a way that the sandbox has not been told of.
  if (!isGiven && workspace.schema.tables.some(({ plays }) => plays)) return [];
  const message = isGiven ? messages.unread : messages.unapplied;
  return [
    inRecord(workspace, entry, [isGiven ? 'abilities' : 'name'], {
      severity: 'warning',
      rule: 'unused-status',
      message,
    }),
  ];
}

function problemsOf(workspace: Workspace, entry: Entry): Problem[] {
  if (entry.faults.length > 0 || isFromSample(entry)) return [];
  if (entry.kind === 'cards' && (entry.value.state === 'cut' || plainEffectsOf(entry.value))) return [];
  // What a record inherits is reported at its base.
  const nodes = ruleNodesOf(entry).filter(({ path }) => own(entry.raw, String(path[0])) !== undefined);
  function report(rule: string, fault: (visit: Visit) => Text | undefined): Problem[] {
    const found = new Map<string, { path: JsonPath; sentence: Text }>();
    for (const visit of nodes) {
      const sentence = fault(visit);
      if (sentence && !found.has(sentence.en)) found.set(sentence.en, { path: visit.path, sentence });
    }
    const [first] = found.values();
    const message = joinTexts(
      [...found.values()].map(({ sentence }) => sentence),
      ' ',
    );
    return first ? [inRecord(workspace, entry, first.path, { severity: 'warning', rule, message })] : [];
  }
  return [
    ...report('unknown-name', (visit) => unknownName(workspace, entry, visit)),
    ...report('dead-trigger', (visit) => {
      const { type, event } = visit.node;
      const cause = type === 'trigger' || type === 'LATER' ? whyNever(workspace, entry, visit) : undefined;
      return cause && messages.cannotFire(findWord('event', asObject(event).type)?.name ?? verbatim(''), cause);
    }),
    ...(entry.kind === 'statuses' ? unusedStatus(workspace, entry) : []),
  ];
}

const inRecords = eachRecord(
  (workspace) => kindsOf(workspace).filter((kind) => tableOf(workspace, kind).columns.some(holdsRules)),
  problemsOf,
  (workspace) => [factsOfGame(workspace)],
);

/** Format 1 has no rules of its own, but may have added a status. */
const mayHaveOwnRules = (workspace: Workspace): boolean =>
  hasSchema(workspace.files.get(manifestFile)?.document) || !entriesOf(workspace, 'statuses').every(isFromSample);

export const idleRules: Check = (workspace) =>
  workspace.schema.uses.has('battles') && mayHaveOwnRules(workspace) ? inRecords(workspace) : [];

const messages = {
  meant: (name: string) => text(`Did you mean "${name}"?`, `혹시 "${name}"인가요?`),
  noMove: (name: string) => text(`no move is named "${name}".`, `이름이 "${name}"인 행동이 없습니다.`),
  neverKept: (name: string) =>
    text(
      `no rule sets the kept number "${name}", so it is always 0.`,
      `"${name}" 값을 저장하는 규칙이 없어서 항상 0입니다.`,
    ),
  noRarity: (name: string) => text(`there is no rarity "${name}".`, `"${name}" 레어리티가 없습니다.`),
  unapplied: text('nothing applies this status.', '이 상태를 거는 것이 없습니다.'),
  unread: text(
    'it is applied, but has no abilities and no rule reads it, so it changes nothing.',
    '걸리기는 하지만 능력이 없고 이 상태를 읽는 규칙도 없어서 아무 효과가 없습니다.',
  ),
  cannotFire: (event: Text, cause: Text) =>
    text(`the trigger "${event.en}" cannot fire: ${cause.en}`, `"${event.ko}" 조건은 발동할 수 없습니다. ${cause.ko}`),
  without: {
    discards: text(
      'nothing discards a card, and the discard at turn end does not count.',
      '카드를 버리는 효과가 없고, 턴 종료 시 버리는 것은 해당하지 않습니다.',
    ),
    exhausts: text('nothing exhausts a card.', '카드를 소멸시키는 것이 없습니다.'),
    retains: text('nothing keeps a card in the hand.', '카드를 손에 남기는 것이 없습니다.'),
    creates: text('nothing creates a card.', '카드를 생성하는 것이 없습니다.'),
    heals: text('nothing heals.', '회복시키는 것이 없습니다.'),
    appears: text('nothing brings in a unit.', '유닛을 등장시키는 것이 없습니다.'),
    usesPotion: text('there are no potions.', '포션이 없습니다.'),
  },
  noChance: text('its chance is 0%.', '확률이 0%입니다.'),
  noRuns: text('the game has no runs.', '이 게임에는 런이 없습니다.'),
  noSignal: (name: string) => text(`nothing sends the signal "${name}".`, `"${name}" 신호를 보내는 것이 없습니다.`),
  notObtained: text('only a relic or a card is obtained.', '획득할 수 있는 것은 유물과 카드뿐입니다.'),
  afterStart: text('it comes into play only after the battle has started.', '전투가 시작된 뒤에야 생깁니다.'),
  neverGiven: (status: Text) =>
    text(`nothing applies ${status.en}.`, `${asKoreanObject(status.ko)} 거는 것이 없습니다.`),
  notACard: text('it says "this card", but is not on a card.', '"이 카드"라고 했지만 카드의 능력이 아닙니다.'),
  noDeck: text(
    'this enemy has no cards. For the player\'s, write "an enemy" in place of "self".',
    '이 적은 카드가 없습니다. 플레이어의 카드라면 "self" 대신 "an enemy"라고 쓰세요.',
  ),
  noSuchCard: (trait: Text) => text(`no card has "${trait.en}".`, `"${trait.ko}"에 해당하는 카드가 없습니다.`),
};
