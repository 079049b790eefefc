import { remembering } from '../base/remember';
import type { Text } from '../base/text';
import { textOfRecord } from '../workspace/card-text';
import { setFields } from '../workspace/commands/set-fields';
import { nameOf, type Entry } from '../workspace/entry';
import { entriesOf, rowsOf, type Workspace } from '../workspace/workspace';
import { findingFixes, staleText as messages } from './finding-messages';
import { claimsIn, type TextClaim } from './parts/claims';
import { cardNumbersOf } from './parts/figures';
import { isSimpleCard } from './parts/landings';
import { eachRecord } from './parts/records';
import { eachCard } from './parts/scope';
import { inRecord, type Check, type Problem } from './problem';

const rule = 'stale-text';
const names = remembering<Map<string, string>>();

const statusNames = (workspace: Workspace): Map<string, string> =>
  names(rowsOf(workspace, 'statuses'), [], () => {
    const statuses = entriesOf(workspace, 'statuses');
    return new Map(
      statuses.flatMap((status) => Object.values(nameOf(status)).map((name) => [name.toLowerCase(), status.id])),
    );
  });

/** `isRounded`: the text gives a roll's average as if it were certain. */
function disagreement(
  claim: TextClaim,
  all: ReturnType<typeof cardNumbersOf>,
): { isRounded: boolean; clause: Text } | undefined {
  const { figure, topics } = claim;
  const candidates = (topics.length > 0 ? topics : ['any' as const]).flatMap((topic) => all.get(topic) ?? []);
  if (candidates.some(({ allowed }) => allowed.has(figure))) return undefined;
  const isRounded = candidates.some(({ means }) => means.some((mean) => Math.abs(mean - Number(figure)) <= 0.5));
  return { isRounded, clause: messages.says(claim.source, [...new Set(candidates.flatMap(({ stated }) => stated))]) };
}

const inCards = eachCard((workspace, card) => {
  const { text, textKo, effects } = card.value;
  if (text + textKo === '' || effects.length === 0 || !isSimpleCard(workspace, card.value)) return undefined;
  const figures = cardNumbersOf(workspace, card.value);
  // The text may also tell of what a summon does, or of what is not built yet.
  const isPartial = effects.some(({ type }) => type === 'SUMMON' || type === 'NEEDS_CODE');
  const wrong = (['text', 'textKo'] as const).flatMap((field) =>
    claimsIn(card.value[field], statusNames(workspace)).flatMap((claim) => {
      if (isPartial && !claim.topics.some((topic) => figures.has(topic))) return [];
      const found = disagreement(claim, figures);
      return found ? [{ ...found, field }] : [];
    }),
  );
  if (!wrong[0]) return undefined;
  const isRounded = wrong.every((each) => each.isRounded);
  const clauses = [...new Map(wrong.map(({ clause }) => [clause.en, clause])).values()];
  const cleared = Object.fromEntries(wrong.map(({ field }) => [field, undefined]));
  return inRecord(workspace, card, [wrong[0].field], {
    severity: isRounded ? 'note' : 'warning',
    rule,
    message: messages.ofCard(clauses.slice(0, 4), isRounded),
    fix: { label: findingFixes.generateText, command: setFields([card], cleared) },
  });
});

/** Its abilities' numbers are those of the text that they generate. */
function besideAbilities(workspace: Workspace, relic: Entry<'relics'>): Problem[] {
  const said = textOfRecord(workspace, relic);
  const known = new Set(claimsIn(`${said.en} ${said.ko}`).map(({ figure }) => figure));
  const wrong = claimsIn(relic.value.desc).filter(({ figure }) => !known.has(figure) && figure !== '1');
  if (wrong.length === 0) return [];
  const message = messages.ofAbilities(wrong.map(({ source }) => source).join(', '), said);
  const fix = { label: findingFixes.generateText, command: setFields([relic], { desc: '' }) };
  return [inRecord(workspace, relic, ['desc'], { severity: 'warning', rule, message, fix })];
}

const inRelics = eachRecord(['relics'], (workspace, relic) => {
  if (relic.faults.length > 0) return [];
  if (relic.value.abilities.length > 0) return besideAbilities(workspace, relic);
  const { desc, value } = relic.value;
  const truth = String(Math.abs(value));
  const claims = claimsIn(desc).filter(({ topics }) => !topics.includes('turns'));
  const [first] = claims;
  if (!first || !workspace.schema.uses.has('sample') || claims.some(({ figure }) => figure === truth)) return [];
  const mended = desc.slice(0, first.at) + truth + desc.slice(first.at + first.source.length);
  const fix = { label: findingFixes.writeValue(truth), command: setFields([relic], { desc: mended }) };
  const message = messages.ofRelic(claims.map(({ source }) => source).join(', '), value);
  return [
    inRecord(workspace, relic, ['desc'], {
      severity: 'warning',
      rule,
      message,
      fix: claims.length === 1 ? fix : undefined,
    }),
  ];
});

export const staleTexts: Check = (workspace) => [...inCards(workspace), ...inRelics(workspace)];
