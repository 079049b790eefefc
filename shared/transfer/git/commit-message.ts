import { joinTexts, type Language } from '../../base/text';
import { describeStageChange, stageFileName, type StageChange } from '../../stage/stage-change';
import type { RecordChange } from '../../workspace/changes/compare';
import { describeChange, excerptOf } from '../../workspace/changes/describe';
import { schemaWords, changeWords as words } from '../../workspace/changes/messages';
import { describePartChange, switchWords, type PartChange } from '../../workspace/changes/part-changes';
import { describeSchemaChange, type SchemaChange } from '../../workspace/changes/schema-changes';
import { nameOf } from '../../workspace/entry';
import { kindsOf, tableOf, type Workspace } from '../../workspace/workspace';

const longestSubject = 72;

const mostListed = 50;

export function suggestCommitMessage(
  workspace: Workspace,
  records: readonly RecordChange[],
  otherFiles: readonly string[],
  language: Language,
  stages: readonly StageChange[] = [],
  schema: readonly SchemaChange[] = [],
  parts: readonly PartChange[] = [],
): string {
  const lines = [
    ...parts.map((change) => describePartChange(change)[language]),
    ...schema.map((change) => excerptOf(describeSchemaChange(change)[language], 200)),
    ...records.slice(0, mostListed).map((change) => describeChange(workspace, change, language)),
    ...stages.map((change) => describeStageChange(workspace, change, language)),
    ...otherFiles.map((file) => words.editedFile(file)[language]),
  ].slice(0, mostListed);
  const total = parts.length + schema.length + records.length + stages.length + otherFiles.length;
  const [first = ''] = lines;
  if (total <= 1 && first.length <= longestSubject) return first;

  const names =
    records.length <= 3 ? records.flatMap(({ before, after }) => after ?? before ?? []).map(nameOf) : undefined;
  const counts = [...new Set([...kindsOf(workspace), ...records.map(({ kind }) => kind)])].flatMap((kind) => {
    const count = records.filter((change) => change.kind === kind).length;
    return count === 0 ? [] : [words.count(tableOf(workspace, kind), count)];
  });
  const named = stages.length <= 3 ? stages.map(({ file }) => stageFileName(workspace, file)) : [];
  const unnamed = otherFiles.length + stages.length - named.length;
  const changed = [...new Set(schema.map(({ table }) => table))];
  const tables =
    changed.length > 1 ? [schemaWords.tables(changed.length)] : changed.map(({ name }) => schemaWords.table(name));
  const what = joinTexts(
    [
      ...(parts.length > 0 ? [switchWords.parts] : []),
      ...tables,
      ...(names ?? counts),
      ...named,
      ...(unnamed > 0 ? [words.fileCount(unnamed)] : []),
    ],
    ', ',
  );
  const rest = total > lines.length ? [words.more(total - lines.length)[language]] : [];
  const allLack = (side: 'before' | 'after') =>
    [...schema, ...records].filter((change) => !change[side]).length === total;
  const verb = allLack('before') ? words.add : allLack('after') ? words.delete : words.update;
  return [excerptOf(verb(what)[language], longestSubject), '', ...lines.map((line) => `- ${line}`), ...rest].join('\n');
}
