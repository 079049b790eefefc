import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { toString } from 'mdast-util-to-string';
import { gfm } from 'micromark-extension-gfm';
import { describe, expect, test } from 'vitest';
import type { JsonObject } from '#shared/base/json/value';
import { writeAudit } from '#shared/checks/audit';
import { checkWorkspace, reviewWorkspace } from '#shared/checks/check';
import { dismiss, earlierReason, undismiss } from '#shared/checks/dismissal';
import { dismissalChanges } from '#shared/checks/dismissal-changes';
import { fixAll } from '#shared/checks/groups';
import { collisionsOf, mergeFile } from '#shared/transfer/git/merge-file';
import { duplicateRecords } from '#shared/workspace/commands/create';
import { renameRecord } from '#shared/workspace/commands/rename';
import { setFields } from '#shared/workspace/commands/set-fields';
import { textOf } from '#shared/workspace/workspace';
import { card, changedLines, entry, having, newProblems, refusal, replacing, run, sample, textsOf } from '../support';
import { findings, hit, ids, status, withCards } from './support';

const finding = (rule: string, id: string, workspace = sample) =>
  findings(workspace, rule).find((each) => each.id === id)!;
const ironWill = finding('worse-card', 'warrior_iron_will');

describe('a dismissal', () => {
  const after = run(dismiss(ironWill, ' For the tutorial '));

  test('sets one finding aside, in added lines of its record', () => {
    expect(changedLines(sample, after)).toEqual([
      '+"dismissed": {',
      expect.stringMatching(/^\+"worse-card": { "reason": "For the tutorial", "finding": "\w{8}" }$/),
      '+},',
    ]);
    const { open, dismissed } = reviewWorkspace(after);
    expect(dismissed).toMatchObject([{ id: 'warrior_iron_will', rule: 'worse-card', reason: 'For the tutorial' }]);
    expect(open).toHaveLength(checkWorkspace(sample).length - 1);
    expect(textsOf(run(undismiss(dismissed[0]!), after))).toEqual(textsOf(sample));
  });

  test('holds through other edits, and ends when the finding changes', () => {
    const edited = (values: JsonObject) => run(setFields([card('warrior_iron_will')], values), after);
    expect(ids(edited({ name: 'Resolve', notes: 'Later' }), 'worse-card')).not.toContain('warrior_iron_will');
    const dearer = edited({ cost: 3 });
    const anew = finding('worse-card', 'warrior_iron_will', dearer);
    expect(earlierReason(dearer, anew)).toBe('For the tutorial');
    const again = run(dismiss(anew, 'For the tutorial'), dearer);
    expect(reviewWorkspace(again).dismissed).toHaveLength(1);
    expect(
      dismissalChanges(again.schema, anew.file, textOf(dearer, anew.file), textOf(again, anew.file)),
    ).toMatchObject([{ to: 'For the tutorial' }]);
  });

  test('is not inherited by a duplicate', () => {
    const copied = run(duplicateRecords([card('warrior_iron_will')], 'en'), after);
    expect(ids(copied, 'worse-card')).toContain('warrior_iron_will_copy');
    expect(entry(copied, 'cards', 'warrior_iron_will_copy').raw).not.toHaveProperty('dismissed');
  });

  test.for([
    ['worse-card', 'cards', 'warrior_iron_will', sample],
    ['unread-tag', 'tags', 'finisher', sample],
    ['dead-class-combo', 'classCombos', 'warrior_to_mage', sample],
    ['stale-text', 'relics', 'ironHeart', replacing('relics.json', '"value": 6', '"value": 7')],
  ] as const)('of %s follows a rename', ([rule, kind, key, workspace]) => {
    const renamed = run(
      renameRecord({ kind, key }, 'other'),
      run(dismiss(finding(rule, key, workspace), 'Meant'), workspace),
    );
    expect(reviewWorkspace(renamed).dismissed).toMatchObject([{ rule, id: 'other', reason: 'Meant' }]);
    expect(newProblems(renamed)).toEqual([]);
  });

  test("of a skill's note changes nothing that is locked", () => {
    const workspace = run(dismiss(finding('scalar-offset', 'A01'), 'As in the game'));
    expect(ids(workspace, 'scalar-offset')).toEqual(['A03', 'A14']);
    expect(newProblems(workspace)).toEqual([]);
  });

  test("merges with a teammate's on the same card", () => {
    const path = 'cards/warrior/warrior_whirlwind.json';
    const [mine = null, theirs = null] = ['worse-card', 'shipped-differs'].map((rule) =>
      textOf(run(dismiss(finding(rule, 'warrior_whirlwind'), 'Known')), path),
    );
    const divergence = { path, base: textOf(sample, path), mine, theirs };
    expect(collisionsOf(divergence)).toEqual([]);
    expect(reviewWorkspace(having({ [path]: mergeFile(divergence, () => 'mine')! })).dismissed).toHaveLength(2);
  });

  test('needs a reason, and never hides an error', () => {
    expect(refusal(() => dismiss(ironWill, ' ')(sample))).toContain('Give a reason');
    const effects = [status('DEBUFF', 'SLOW', 0)];
    const broken = withCards({ a: { effects, dismissed: { 'status-never-applies': 'By hand' } } });
    expect(refusal(() => dismiss(finding('status-never-applies', 'a', broken), 'No')(broken))).toContain(
      'cannot be dismissed',
    );
  });
});

test('fixing all is one edit, even where the fixes meet in one file', () => {
  const twins = withCards({ a: [hit(5)], b: [hit(5)], c: [hit(5)] });
  const workspace = having({ 'units/hero.json': { side: 'hero', deck: ['b', 'c'] } }, twins);
  const after = run(fixAll(findings(workspace, 'identical-card')), workspace);
  expect(entry(after, 'units', 'hero').value.deck).toEqual(['a', 'a']);
  expect(ids(after, 'identical-card')).toEqual([]);
});

test("the audit has every finding, and users' words stay text in it", () => {
  const words = '<b>a|b</b> *c* [d](e) `f`';
  const named = run(setFields([card('warrior_iron_will')], { name: words }));
  const workspace = run(dismiss(finding('unread-tag', 'finisher', named), `# ${words}`), named);
  const review = reviewWorkspace(workspace);
  const audit = writeAudit(workspace, review, 'en');
  const { children } = fromMarkdown(audit, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  const cells = children.flatMap((block) =>
    block.type === 'table' ? block.children.flatMap((row) => row.children) : [],
  );
  expect(cells.map((cell) => toString(cell))).toEqual(
    expect.arrayContaining([...review.open.map(({ message }) => message.en), `# ${words}`]),
  );
  expect(new Set(cells.flatMap((cell) => cell.children.map(({ type }) => type)))).toEqual(new Set(['text']));
  expect(audit).toMatch(/^# Design audit: GridSpire\n/);
  expect(audit).toContain('| Strictly worse card | 0 | 5 | 6 |');
  expect(writeAudit(workspace, review, 'ko')).toContain('## 하위 호환 카드');
});
