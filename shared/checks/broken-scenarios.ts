import { foldId } from '../base/ids';
import { locate } from '../base/json/read';
import type { JsonObject } from '../base/json/value';
import { fileStem, rulesFile } from '../base/paths';
import { encounterText as messages } from '../battle/sandbox/messages';
import { acceptOutcome } from '../battle/sandbox/scenario-commands';
import { scenarioReports } from '../battle/sandbox/scenario-reports';
import { unreadableIds } from '../workspace/lookup';
import { scenarioReferences } from '../workspace/scenario-references';
import type { Workspace } from '../workspace/workspace';
import { notableFiles } from './parts/records';
import type { Check, Problem } from './problem';

/** That file is a problem already, and what happens without it is no outcome to accept. */
const needsUnreadableFile = (workspace: Workspace, scenario: JsonObject): boolean =>
  !workspace.files.get(rulesFile)?.document ||
  scenarioReferences(scenario).some(({ to, id }) => unreadableIds(workspace, to).has(foldId(id)));

/** Scenarios are looked for among the files, and their cards in the tables. */
const withFewFiles = (workspace: Workspace): Workspace => ({
  ...workspace,
  files: new Map(notableFiles(workspace).map((file) => [file.path, file])),
});

/** One problem for each scenario, since what follows its first difference mostly follows from it. */
export const brokenScenarios: Check = (workspace) =>
  scenarioReports(withFewFiles(workspace)).flatMap(({ file, name, verdict, troubles: [first, ...more] }): Problem[] => {
    const { text = '', document } = workspace.files.get(file) ?? {};
    if (!first || !document || needsUnreadableFile(workspace, document)) return [];
    return [
      {
        severity: 'error',
        rule: 'broken-scenario',
        kind: null,
        id: fileStem(file),
        file,
        message: messages.brokenScenario(name, first.message, more.length),
        fix: verdict === 'failed' ? { label: messages.acceptOutcome, command: acceptOutcome(file) } : undefined,
        ...locate(text, first.path),
      },
    ];
  });
