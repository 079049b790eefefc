// The PD's report of one proposal: one HTML file that runs nothing and fetches nothing.
import type { Language, Text } from '../../base/text';
import { fingerprinted } from '../../storage/fingerprint';
import type { Workspace } from '../../workspace/workspace';
import { requireItem } from '../actions/propose';
import type { Stamps } from '../document/derive';
import { keyFingerprint, shortHash } from '../hash';
import { closingEntry, isAmended, statusText, type Item } from '../items';
import { logOf, signerName, wordOf, type Log } from '../log';
import { titleOf } from '../summary';
import { markup, type Markup } from './markup';
import { reportText } from './messages';
import { skillSection } from './skill';
import { reportStyle } from './style';

const mostSkillsInTitle = 3;

/** By the clock of the PC that wrote it, so that the report reads the same everywhere. */
const dateText = (date: string): string =>
  `${date.slice(0, 10)} ${date.slice(11, 16)} UTC${/[+-]\d\d:\d\d$/.exec(date)?.[0] ?? ''}`;

const person = (name: string, detail: string, date: string): Markup =>
  markup`<bdi>${name}</bdi> <small>${detail && markup`<bdi>${detail}</bdi> · `}${dateText(date)}</small>`;

function factsOf(log: Log, item: Item, stamps: Stamps, language: Language): Markup[] {
  const { proposal, decision, withdrawal } = item;
  const stamp = stamps[(closingEntry(item) ?? proposal).path];
  const fact = (name: Text, content: Markup | string): Markup =>
    markup`<dt>${name[language]}</dt><dd>${content}</dd>\n`;
  const { closedBy } = reportText;
  return [
    fact(reportText.reason, proposal.reason),
    fact(reportText.proposedBy, person(proposal.author, proposal.email, proposal.date)),
    decision &&
      fact(
        closedBy[decision.verdict],
        person(signerName(log, decision), keyFingerprint(decision.signer), decision.date),
      ),
    decision?.comment ? fact(reportText.comment, decision.comment) : undefined,
    withdrawal &&
      fact(
        closedBy[item.replacedBy ? 'replaced' : 'withdrawn'],
        person(withdrawal.author, withdrawal.email, withdrawal.date),
      ),
    ...item.crossed.map((entry) => {
      const { status, name, comment } = wordOf(log, entry);
      return fact(reportText.crossed(closedBy[status]), person(name, comment, entry.date));
    }),
    fact(reportText.stamp, stamp ? markup`<code>${stamp}</code>` : reportText.noStamp[language]),
  ].filter((found) => found !== undefined);
}

function warningsOf({ usable, faults }: Log, { id, status, proposal, outcome }: Item): Text[] {
  if (shortHash(proposal.hash) !== id) return [reportText.altered];
  const isInDoubt = faults.some(({ skills }) => outcome.some(({ skill }) => skills?.includes(skill) ?? true));
  return [...(status === 'stale' ? [reportText.stale] : []), ...(!usable || isInDoubt ? [reportText.unsound] : [])];
}

/** Throws a `Failure` if there is no such proposal. */
export function proposalReport(workspace: Workspace, id: string, stamps: Stamps, language: Language): string {
  const log = logOf(workspace);
  const item = requireItem(workspace, id);
  const { status, proposed, outcome } = item;
  const isApproved = status === 'approved';
  const subject = outcome.map((step) => (outcome.length > mostSkillsInTitle ? step.skill : titleOf(step))).join(', ');
  const sections = outcome.map((step) =>
    skillSection(
      workspace,
      proposed.find(({ skill }) => skill === step.skill) ?? step,
      isApproved ? step : undefined,
      language,
    ),
  );
  const page = markup`<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${reportText.title[language]}: ${subject}</title>
<style>${reportStyle}</style>
</head>
<body>
<header>
<p class="kicker">${reportText.title[language]} · ${reportText.proposal[language]} <code>${id}</code></p>
<h1>${subject}</h1>
<p class="status ${status}">${(isApproved && isAmended(item) ? reportText.amended : statusText(item))[language]}</p>
${warningsOf(log, item).map((warning) => markup`<p class="warning">${warning[language]}</p>`)}
<dl>
${factsOf(log, item, stamps, language)}</dl>
</header>
<main>
${sections}</main>
<footer>
<p>${reportText.method[language]}</p>
<p>${reportText.notLocked[language]}</p>
</footer>
</body>
</html>
`;
  return fingerprinted(page.source, 'markup');
}
