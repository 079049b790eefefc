// What the last edits changed in a battle, in words.
import { sameJson, type Json } from '#shared/base/json/value';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { compareReplays, compareViews, type StepChange, type ValueChange } from '#shared/battle/compare';
import type { Blueprint } from '#shared/battle/compiled';
import { results } from '#shared/battle/events';
import { parseKey } from '#shared/battle/expectations';
import { resultNames } from '#shared/battle/messages';
import { recordNameIn, unitName } from '#shared/battle/names';
import type { Replay } from '#shared/battle/replay';
import type { Battle } from '#shared/battle/state';
import { battleEditMessages as messages } from './messages';
import { viewAtEnd, type OpenBattle } from './open-battle';

const arrow = verbatim('→');

function changeText(battle: Battle, { key, before, after }: ValueChange): Text | undefined {
  const parsed = parseKey(key);
  if (!parsed) return undefined;
  const { field, unit, name } = parsed;
  const shown = (value: Json | undefined): Text => {
    const result = results.find((each) => each === value);
    if (field === 'result' && result) return resultNames[result];
    if (field === 'active' && typeof value === 'string') return unitName(battle, value);
    if (!Array.isArray(value)) return verbatim(typeof value === 'number' ? String(value) : '—');
    return field === 'at' ? verbatim(`(${value.map(Number).join(', ')})`) : messages.cards(value.length);
  };
  const what =
    name === undefined ? [] : [recordNameIn(battle.rules, field === 'element' ? 'elements' : 'statuses', name)];
  const subject = [...(unit === undefined ? [] : [unitName(battle, unit)]), ...what, messages.fields[field]];
  return joinTexts([...subject, shown(before), arrow, shown(after)], ' ');
}

const kitOf = ({ deck, relics, pattern }: Blueprint) => ({
  deck: deck.map(({ card }) => card.id),
  relics,
  intents: pattern?.moves.map(({ name, traits }) =>
    [name, ...traits.map(({ hit, gives }) => [hit, gives?.status.id, gives?.stacks].join())].join(),
  ),
});

function unitChanges(name: Text, was: Blueprint, is: Blueprint): Text[] {
  const [oldKit, kit] = [kitOf(was), kitOf(is)];
  return [
    ...(['maxHp', 'energy', 'speed', 'move'] as const)
      .filter((stat) => was[stat] !== is[stat])
      .map((stat) => joinTexts([name, messages.stats[stat], verbatim(`${was[stat]} → ${is[stat]}`)], ' ')),
    ...(['deck', 'relics', 'intents'] as const)
      .filter((part) => !sameJson(oldKit[part], kit[part]))
      .map((part) => messages.kit[part](name)),
  ];
}

const boardOf = ({ plan: { width, height, isLane, setup } }: Battle) =>
  isLane || [width, height, ...[setup.walls, setup.pits, setup.hazards].map((tiles) => tiles.map(String).sort())];

/** Who takes part, with what and where. It may differ although no step has come out otherwise yet. */
function setupChanges(before: Battle, after: Battle): Text[] {
  const entrantIn = ({ plan }: Battle, id: string) => plan.entrants.find((entrant) => entrant.id === id);
  return [
    ...after.plan.entrants.flatMap(({ id, blueprint }) => {
      const [was, name] = [entrantIn(before, id)?.blueprint, unitName(after, id)];
      if (!was) return messages.joins(name);
      if (sameJson(was.record, blueprint.record)) return unitChanges(name, was, blueprint);
      return joinTexts([unitName(before, id), arrow, name], ' ');
    }),
    ...before.plan.entrants
      .filter(({ id }) => !entrantIn(after, id))
      .map(({ id }) => messages.leaves(unitName(before, id))),
    ...(sameJson(boardOf(before), boardOf(after)) ? [] : [messages.board]),
  ];
}

function playChanges(before: Replay, after: Replay): EditReport {
  const { stepResults, values } = compareReplays(before, after);
  // Enemies may have answered with more steps or fewer, so it is the two ends that are compared.
  const differing = before.stopped || after.stopped ? values : compareViews(viewAtEnd(before), viewAtEnd(after));
  const isInBoth = (id: string | undefined): boolean =>
    id === undefined || [before, after].every(({ battle }) => battle.unit(id));
  const lines = differing
    .filter(({ key }) => isInBoth(parseKey(key)?.unit))
    .flatMap((change) => changeText(after.battle, change) ?? []);
  return { first: stepResults[0], lines };
}

interface EditReport {
  /** The first step whose log differs. */
  first: StepChange | undefined;
  lines: Text[];
}

/** Up to where the user stands or, if nothing differs so far, to the end. Undefined where no edit was made. */
export function editReport({ beforeEdit, now, whole }: OpenBattle): EditReport | undefined {
  if (!beforeEdit) return undefined;
  const sofar = playChanges(beforeEdit.now, now);
  const isSameSoFar = !sofar.first && sofar.lines.length === 0;
  const { first, lines } = isSameSoFar ? playChanges(beforeEdit.whole, whole.played) : sofar;
  return { first, lines: [...setupChanges(beforeEdit.now.battle, now.battle), ...lines] };
}
