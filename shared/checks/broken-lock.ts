import { isSkillFile, sotDocumentFile } from '../base/paths';
import { remembering } from '../base/remember';
import { verbatim } from '../base/text';
import { regenerateDocument } from '../lock/document/derive';
import { driftCause, driftOf, skillFileOf, type Drift } from '../lock/drift';
import { baselineFile } from '../lock/entries';
import { faultText } from '../lock/fault-messages';
import { gameCode } from '../lock/game-code';
import { columnOfField, fieldsThatDiffer, nameIn, pathOfField } from '../lock/locked';
import { forksOf, logOf } from '../lock/log';
import { restoreDrift } from '../lock/restore';
import { titleOf } from '../lock/summary';
import { headValues, latestValues, present, type SkillHistory } from '../lock/versions';
import { problemMessages } from '../workspace/messages';
import { rowsOf, type Workspace } from '../workspace/workspace';
import { notableFiles } from './parts/records';
import { inRecord, type Check, type Problem } from './problem';

const atTop = { line: 1, column: 1 };
const inFile = (file: string) => ({ severity: 'error', kind: null, id: null, file, ...atTop }) as const;

function driftProblem(workspace: Workspace, drift: Drift): Problem {
  const message = problemMessages.inRecord(verbatim(titleOf(drift)), driftCause(drift, workspace));
  const finding = { severity: 'error', rule: 'sot-drift', message } as const;
  // Restoring a whole file has consequences, which the editor's review of drift spells out first.
  if (drift.type === 'removed') return { ...inFile(drift.file), ...finding, kind: 'skills', id: drift.skill };
  if (drift.type === 'added') return { ...inRecord(workspace, drift.entry, ['id'], finding), message };
  const column = columnOfField(drift.field);
  const fix = { label: faultText.restore, command: restoreDrift([drift]) };
  return { ...inRecord(workspace, drift.entry, column ? [column] : pathOfField(drift.field), finding), message, fix };
}

function forkProblem(lineage: SkillHistory): Problem {
  const { skill } = lineage;
  const [first = {}, ...others] = present(headValues(lineage));
  const title = verbatim(titleOf({ skill, name: nameIn(latestValues(lineage)) }));
  const message = problemMessages.inRecord(title, faultText.fork(fieldsThatDiffer(first, ...others)));
  if (skill === gameCode) return { ...inFile(baselineFile), rule: 'sot-fork', message };
  return { ...inFile(skillFileOf(skill)), kind: 'skills', id: skill, rule: 'sot-fork', message };
}

function problemsOf(workspace: Workspace): Problem[] {
  const log = logOf(workspace);
  const problems = log.faults.map(({ rule, file, message, skills = [] }): Problem => {
    return {
      ...inFile(file),
      rule,
      message,
      ...(skills.length === 1 && skills[0] !== gameCode && { kind: 'skills', id: skills[0] }),
    };
  });
  if (
    !log.baseline &&
    !problems.some(({ file }) => file === baselineFile) &&
    notableFiles(workspace).some(({ path }) => isSkillFile(path))
  ) {
    problems.push({ ...inFile(baselineFile), rule: 'sot-baseline', message: faultText.noBaseline });
  }
  if (log.faults.length === 0 && regenerateDocument(workspace).length > 0) {
    const fix = { label: faultText.regenerate, command: regenerateDocument };
    problems.push({
      ...inFile(sotDocumentFile),
      severity: 'warning',
      rule: 'sot-document',
      message: faultText.staleDocument,
      fix,
    });
  }
  const forks = log.usable ? forksOf(log).map(forkProblem) : [];
  return [...problems, ...forks, ...driftOf(workspace).map((drift) => driftProblem(workspace, drift))];
}

const known = remembering<Problem[]>();

/** Everything that makes `sot verify` fail, and whether the document is up to date. */
export const brokenLock: Check = (workspace) =>
  known(workspace.lockFiles, [rowsOf(workspace, 'skills')], () => problemsOf(workspace));
