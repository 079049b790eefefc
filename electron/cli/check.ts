import { resolve } from 'node:path';
import { languages } from '#shared/base/text';
import { writeAudit } from '#shared/checks/audit';
import { inOrder, reviewWorkspace } from '#shared/checks/check';
import type { Dismissed } from '#shared/checks/dismissal';
import { countText, dismissalText, severityText } from '#shared/checks/messages';
import { countBySeverity, type Problem } from '#shared/checks/problem';
import { checkArt, judgedImages } from '#shared/checks/stage-art';
import { gameProblems } from '../services/game/scan';
import { terminalLanguage } from '../services/locale';
import { decodeArt } from '../services/workspace/art';
import { misuse } from './arguments';
import { exitCodes, type CliCommand } from './command';
import { usageText } from './messages';
import { outOptions, writeOut } from './out-file';
import { localized, oneLine, outputJson, print, say } from './output';
import { readWorkspace, rootAround } from './workspace';

export const problemAsJson = ({ severity, rule, kind, id, file, message, line, column }: Problem) => ({
  severity,
  rule,
  kind,
  id,
  file,
  message: localized(message),
  line,
  column,
});

/** In the form of a compiler's messages, which terminals and IDEs turn into links. */
export const problemAsLine = ({ severity, rule, file, message, line, column }: Problem): string =>
  oneLine(`${file}:${line}:${column}: ${localized(severityText[severity])}: ${localized(message)} [${rule}]`);

function printDismissed(dismissed: readonly Dismissed[], asJson: boolean): void {
  if (asJson) return outputJson(dismissed.map((each) => ({ ...problemAsJson(each), reason: each.reason })));
  for (const each of dismissed)
    print(`${problemAsLine(each)} ${oneLine(localized(dismissalText.because(each.reason)))}`);
  say(dismissalText.count(dismissed.length));
}

export const check: CliCommand = {
  usage: 'check [--json | --out FILE [--overwrite] [--dry-run] [--language en|ko]] [--dismissed]',
  options: ['json', 'dismissed', ...outOptions, 'language'],
  exclusive: ['json', 'out'],
  operands: { least: 0, most: 0 },
  async run({ folder, options }) {
    const language = languages.find((known) => known === (options.get('language') ?? terminalLanguage()));
    if (!language) throw misuse(usageText.chooseFrom('--language', languages.join(', ')));
    const out = options.get('out');
    if (out?.trim() === '') throw misuse(usageText.needsValue('--out'));
    if (out === undefined && [...outOptions, 'language' as const].some((name) => options.has(name)))
      throw misuse(usageText.needsOption('--out', `cardwright ${check.usage}`));

    const workspace = await readWorkspace(folder);
    const root = rootAround(folder);
    const { open, dismissed } = reviewWorkspace(workspace);
    const ofArt = checkArt(workspace, decodeArt(root, judgedImages(workspace)));
    const problems = inOrder([...open, ...ofArt, ...(await gameProblems(root, workspace))]);
    const { error, warning, note } = countBySeverity(problems);
    if (out !== undefined) {
      const audit = writeAudit(workspace, { open: problems, dismissed }, language);
      await writeOut(root, resolve(folder, out), audit, options);
    } else if (options.has('dismissed')) {
      printDismissed(dismissed, options.has('json'));
    } else if (options.has('json')) {
      outputJson(problems.map(problemAsJson));
    } else {
      if (problems.length > 0) print(problems.map(problemAsLine).join('\n'));
      say(problems.length === 0 ? countText.noProblems : countText.problemCounts(error, warning, note));
      if (dismissed.length > 0) say(dismissalText.count(dismissed.length));
    }
    return error > 0 ? exitCodes.finding : exitCodes.success;
  },
};
