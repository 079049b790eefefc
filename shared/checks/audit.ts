// The findings as a Markdown document, for those who do not open the editor.
import { verbatim, type Language, type Text } from '../base/text';
import { fingerprinted } from '../storage/fingerprint';
import { asMarkdown } from '../storage/markdown-text';
import { workspaceName, type Workspace } from '../workspace/workspace';
import type { Review } from './check';
import { groupsOf } from './groups';
import { auditText as words, countText, severityText } from './messages';
import { countBySeverity, type Problem } from './problem';

export function writeAudit(workspace: Workspace, { open, dismissed }: Review, language: Language): string {
  const say = (content: Text): string => asMarkdown(content[language]);
  const row = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const table = (head: Text[], rows: Text[][]): string =>
    [row(head.map(say)), row(head.map(() => '---')), ...rows.map((cells) => row(cells.map(say)))].join('\n');
  const place = ({ file, line }: Problem): Text => verbatim(`${file}:${line}`);
  const groups = groupsOf(open);
  const { error, warning, note } = countBySeverity(open);

  const summary = table(
    [words.check, severityText.error, severityText.warning, severityText.note],
    groups.map(({ title, problems }) => [
      title,
      ...Object.values(countBySeverity(problems)).map((count) => verbatim(`${count}`)),
    ]),
  );
  const sections = groups.flatMap(({ title, explanation, problems }) => [
    `## ${say(title)}`,
    say(explanation),
    table(
      [words.severity, words.finding, words.fix, words.place],
      problems.map((each) => [severityText[each.severity], each.message, each.fix?.label ?? verbatim(''), place(each)]),
    ),
  ]);
  const setAside = table(
    [words.check, words.finding, words.reason, words.place],
    groupsOf(dismissed).flatMap(({ title, problems }) =>
      problems.map((each) => [title, each.message, verbatim(each.reason), place(each)]),
    ),
  );
  const blocks = [
    `# ${say(words.title(workspaceName(workspace)))}`,
    ...(open.length === 0
      ? [say(countText.noProblems)]
      : [say(countText.problemCounts(error, warning, note)), summary]),
    ...sections,
    ...(dismissed.length === 0 ? [] : [`## ${say(words.dismissed)}`, setAside]),
  ];
  return fingerprinted(`${blocks.join('\n\n')}\n`, 'markup');
}
