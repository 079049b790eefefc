// Lines of notation from what things are called and what their texts say. Each is only ever shown as a suggestion.
import type { Json } from '../../base/json/value';
import { parseNotation, printNotation } from '../../rules/notation/parse';
import { readWording } from '../../rules/notation/read-wording';
import { findTerm, type Vocabulary } from '../../rules/notation/vocabulary';
import { aimed } from './lines';
import { textGap } from './played';
import { valuesByPath, withoutRichText, type RowScope } from './values';

/** In lower case, with spaces between the words of the last step of a path. */
export const spokenName = (path: string): string =>
  (path.split('.').at(-1) ?? '')
    .replace(/^m_/, '')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[_\s$/-]+/g, ' ')
    .trim()
    .toLowerCase();

const fillers =
  /\b(?:effects?|actions?|cards?|apply|deal|gain|add|increase|earn|get|give|inflict|restore|data|ga|so|status|base|basic|amount|value|points?|count|stacks?|to|self|target|single|enemy|resource)\b|량$/g;

/** What is left must match whole, so that `DamageReduction` is not taken for damage. */
const gistOf = (name: string): string => spokenName(name).replace(fillers, '').replaceAll(' ', '');

const verbs: readonly [RegExp, string][] = [
  [/^(?:damage|dmg|attack|atk|hit|strike|데미지|대미지|피해|공격력?)$/, 'DAMAGE #'],
  [/^(?:(?:area|aoe|all)(?:damage|attack)|(?:damage|attack)all(?:enemies)?)$/, 'DAMAGE # to all enemies'],
  [/^(?:block|shield|armou?r|defen[cs]e|defend|def|guard|방어[도력]?|보호막|실드)$/, 'SHIELD #'],
  [/^(?:heal(?:ing|th)?|회복|치유)$/, 'HEAL #'],
  [/^(?:draw|드로우|뽑기)$/, 'DRAW #'],
  [/^(?:lifesteal|(?:life)?drain|흡혈)$/, 'DAMAGE # + HEAL #'],
  [/^max(?:health|hp)$/, 'GAIN # max HP'],
  [/^(?:mana|energy)$/, 'GAIN # energy'],
  [/^discard$/, 'DISCARD # random card in hand'],
  [/^exhaust$/, 'EXHAUST # random card in hand'],
];

/** What games call the same status, and what its text tends to say. */
const likenesses: readonly [names: RegExp, says?: RegExp][] = [
  [/^(?:block|shield|armou?r|방어도)$/],
  [/^(?:strength|attackpower|might|힘)$/, /deals? \S+(?<!%) (?:more|additional|extra) damage|increases attack damage/i],
  [/^(?:dex(?:terity)?|민첩)$/, /gains? \S+(?<!%) (?:more|additional|extra) block/i],
  [/^(?:vulnerab(?:le|ility)|취약)$/, /(?:take|receive)s? 50% more damage/i],
  [/^(?:weak(?:ness|en|ened)?|약화)$/, /deals? 25% less damage/i],
  [/^(?:poison(?:ed)?|독|중독)$/],
  [/^(?:frail|손상)$/],
  [/^(?:thorns?|가시)$/],
  [/^(?:regen(?:eration)?|재생)$/],
  [/^(?:stun(?:ned)?|기절)$/],
];

/** The id of the status that a name or a text seems to mean. */
export function statusMeant(
  name: string,
  said: string,
  { statuses }: Pick<Vocabulary, 'statuses'>,
): string | undefined {
  const gist = gistOf(name);
  const [alike] = likenesses.find(([names, says]) => names.test(gist) || says?.test(withoutRichText(said))) ?? [];
  return (
    findTerm(statuses, spokenName(name)) ??
    findTerm(statuses, gist) ??
    statuses.find(({ id }) => alike?.test(gistOf(id)))
  )?.id;
}

/** Of some statuses, one for each that games commonly have. */
export const usualAmong = (ids: readonly string[]): string[] =>
  likenesses.flatMap(([names]) => ids.find((id) => names.test(gistOf(id))) ?? []);

function verbFor(name: string, vocabulary: Vocabulary): string | undefined {
  const verb = verbs.find(([names]) => names.test(gistOf(name)))?.[1];
  const status = findTerm(vocabulary.statuses, statusMeant(name, '', vocabulary) ?? '');
  return (
    verb ??
    (status &&
      `${status.helpful ? 'GAIN' : 'APPLY'} # ${/^\w+$/.test(status.id) ? status.id : JSON.stringify(status.id)}`)
  );
}

type Leaves = ReadonlyMap<string, readonly Json[]>;

export const numericPaths = (leaves: Leaves): string[] =>
  [...leaves].flatMap(([path, values]) => (values.some((value) => typeof value === 'number') ? path : []));

function amountIn(leaves: Leaves): string | undefined {
  const isSet = (path: string): boolean => leaves.get(path)?.some(Boolean) ?? false;
  const numbers = numericPaths(leaves).filter(
    (path) =>
      !/\b(?:delay|time|duration|turns|radius|range|index|chance|id|cost|mana|price|rarity|weight|level|tier|multiplier)\b/.test(
        spokenName(path),
      ),
  );
  const named = (pattern: RegExp, among = numbers) => among.find((path) => pattern.test(spokenName(path)));
  const [low, high, dice, sides, bonus] = [/\bmin\b/, /\bmax\b/, /dice (?:count|num)/, /sides|faces/, /dice bonus/].map(
    (each) => named(each),
  );
  if (low && high) return `random([${low}], [${high}])`;
  const amount = /\b(?:amount|value|stacks?|count|power|magnitude|damage)\b|수치|값/;
  const others = numbers.filter((path) => path !== dice);
  const flat =
    named(amount, others.filter(isSet)) ?? named(amount, others) ?? (numbers.length === 1 ? numbers[0] : undefined);
  if (!dice || !sides || !isSet(dice)) return flat && `[${flat}]`;
  const rolled = `[${dice}]d[${sides}]${bonus ? `+[${bonus}]` : ''}`;
  return flat && !leaves.get(dice)?.every(Boolean) ? `(${rolled} if [${dice}] > 0 else [${flat}])` : rolled;
}

/** For an enum's value or a class, by the effects that have it. */
export function lineForName(name: string, effects: readonly RowScope[], vocabulary: Vocabulary): string {
  const leaves = valuesByPath(effects);
  const status = [...leaves.keys()].find(
    (path) =>
      /status|buff/i.test(path) && typeof leaves.get(path)?.[0] === 'string' && !leaves.get(path)?.includes(name),
  );
  const givesStatus = status !== undefined && /buff|status/i.test(name) && /^(?:(?:de)?buff|)$/.test(gistOf(name));
  const isKept =
    gistOf(name) === 'buff' ||
    leaves.get(status ?? '')?.every((each) => typeof each === 'string' && findTerm(vocabulary.statuses, each)?.helpful);
  const verb = givesStatus ? `${isKept ? 'GAIN' : 'APPLY'} # [${status}]` : verbFor(name, vocabulary);
  const amount = amountIn(leaves);
  return verb && amount ? verb.replaceAll('#', () => amount) : '';
}

/** For rows with a column of damage, one of block, and so on. */
export const lineForColumns = (paths: readonly string[], vocabulary: Vocabulary): string =>
  paths
    .filter((path) => !/^(?:mana|energy|health|exhaust|max (?:health|hp))$/.test(spokenName(path)))
    .flatMap((path) => verbFor(path, vocabulary)?.replaceAll('#', () => `[${path}]`) ?? [])
    .join(' + ');

const moments: readonly [RegExp, string][] = [
  [/^at the (?:start|beginning) of (?:your|each|every|its) turn,? /i, 'turn starts'],
  [/^at the end of (?:your|each|every|its) turn,? /i, 'turn ends'],
  [/^at the (?:start|beginning) of (?:each |every )?(?:combat|battle),? /i, 'battle starts'],
  [/^at the end of (?:each |every )?(?:combat|battle),? /i, 'battle is won'],
];

/** Numbers that stand for a row's values while its text is read. */
const firstMark = 901;

/** The actions of a text whose gaps the row's numbers fill, by the word after each gap. */
function actionsIn(said: string, values: Readonly<Record<string, number>>, vocabulary: Vocabulary): string {
  const numbers = Object.keys(values);
  // A number that the text spells out is the row's, if the row has it under a word beside it.
  const linked = said.replace(/(?<=(\p{L}*) )\d+(?= (\p{L}*))/gu, (written, ...beside: string[]) => {
    const isNamed = (path: string): boolean =>
      beside.slice(0, 2).some((word) => spokenName(path).split(' ').includes(word.toLowerCase()));
    const path = numbers.find((each) => values[each] === Number(written) && isNamed(each));
    return path === undefined ? written : `{${path}}`;
  });
  const marked = linked.replace(
    new RegExp(`(${textGap.source})(?=\\s*(\\p{L}*))`, 'gu'),
    (_, gap: string, next: string) => {
      const fits = (path: string): boolean => next !== '' && spokenName(path).split(' ').includes(next.toLowerCase());
      const at = numbers.includes(gap.slice(1, -1)) ? numbers.indexOf(gap.slice(1, -1)) : numbers.findIndex(fits);
      return at < 0 && numbers.length !== 1 ? '?' : String(firstMark + Math.max(0, at));
    },
  );
  const sentences = marked
    .replace(/\s+/g, ' ')
    .split(/(?<=[.!])\s+/)
    .filter((sentence) => /\p{L}/u.test(sentence));
  const pieces = sentences.map((sentence) => {
    // An amount that is not said would be read as 1.
    if (!/\d|\ban?\b|^(?:exhausts?|소멸)\.?$/i.test(sentence)) return `NEEDS_CODE ${JSON.stringify(sentence)}`;
    const exact = sentence
      .replace(/\.$/, '')
      .replace(/^gain (\d+) block$/i, 'SHIELD $1')
      .replace(/\bmana\b/i, 'energy')
      .replace(/^((?:exhaust|discard) \d+ random card)s?$/i, '$1 in hand');
    const direct = parseNotation(exact, vocabulary);
    const { effects, traits } = 'error' in direct ? readWording(sentence, vocabulary) : direct;
    const all = traits.target === 'allEnemies' ? aimed(effects, 'allEnemies') : effects;
    // Aiming an action leaves it an action.
    return printNotation(all as typeof effects, vocabulary, 'en');
  });
  const line = pieces.filter(Boolean).join(' + ');
  return line.replace(/\b9\d\d\b/g, (mark) =>
    numbers[Number(mark) - firstMark] ? `[${numbers[Number(mark) - firstMark]}]` : mark,
  );
}

export const isUnderstood = (line: string): boolean => line !== '' && !line.includes('NEEDS_CODE');

/** A card's actions, or with `isAbility` a relic's or a status's trigger. Empty where none of it is understood. */
export function lineForText(
  written: string,
  numbers: Readonly<Record<string, number>>,
  vocabulary: Vocabulary,
  isAbility: boolean,
): string {
  const lines = withoutRichText(written).split(/\n|(?<=\p{L}): /u);
  const start = lines.findIndex((line) => moments.some(([opening]) => opening.test(line)));
  // A name may stand before a trigger, but a sentence may not.
  const isTrigger = start >= 0 && !lines.slice(0, start).some((line) => /[.\d]/.test(line));
  const said = isTrigger ? lines.slice(start).join(' ') : withoutRichText(written);
  const [opening, event] = (isTrigger && moments.find(([each]) => each.test(said))) || [];
  const actions = actionsIn(opening ? said.replace(opening, '').replace(/^gains/, 'gain') : said, numbers, vocabulary);
  if (!event) return isAbility || /^(?:NEEDS_CODE "(?:[^"\\]|\\.)*"(?: \+ )?)*$/.test(actions) ? '' : actions;
  return isUnderstood(actions) ? `${isAbility ? '' : 'THIS BATTLE: '}when ${event}: ${actions}` : '';
}
