import { manifestFile } from '#shared/base/paths';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import type { GitState } from '#shared/contract/calls';
import { holds } from '#shared/storage/records';
import { stageChangeOf, stageFileName, type StageChange } from '#shared/stage/stage-change';
import { imagesOfRecord, imagesOfStage } from '#shared/transfer/git/file-references';
import type { WorkingChanges } from '#shared/workspace/changes/against-head';
import type { CarriedFile } from '#shared/workspace/changes/carry';
import { filesOfChange, type RecordChange } from '#shared/workspace/changes/compare';
import { changeWords } from '#shared/workspace/changes/messages';
import { describePartChange, switchingBetween, type Switching } from '#shared/workspace/changes/part-changes';
import { describeSchemaChange, type SchemaChange } from '#shared/workspace/changes/schema-changes';
import { nameOf } from '#shared/workspace/entry';
import { textOf } from '#shared/workspace/workspace';
import type { SessionState } from './session-state';

export type ChangeStatus = 'added' | 'changed' | 'removed';

/** One line of the list: a record, a change to a table or a column, or a file whose change is neither. */
export interface ChangeItem {
  key: string;
  title: Text;
  status: ChangeStatus;
  /** Before a move, then after it, and then `images`. */
  files: string[];
  /** The new images that it uses, which have no line of their own. */
  images: string[];
  record?: RecordChange;
  /** With the files that all the changes to its table rewrite. */
  schema?: SchemaChange & { carried: readonly CarriedFile[] };
  stage?: StageChange;
  /** On the manifest's own line. */
  switching?: Switching;
  isArt?: boolean;
}

const statusOf = (existed: boolean, exists: boolean): ChangeStatus =>
  existed ? (exists ? 'changed' : 'removed') : 'added';

function schemaItems(changes: readonly SchemaChange[], allCarried: readonly CarriedFile[]): ChangeItem[] {
  return [...new Set(changes.map(({ table }) => table))].flatMap((table) => {
    const ofTable = changes.filter((change) => change.table === table);
    const old = ofTable[0]?.before;
    const carried = old ? allCarried.filter(({ origin }) => holds(old, origin)) : [];
    const files = [...new Set([manifestFile, ...carried.flatMap(({ origin, path }) => [origin, path])])];
    return ofTable.map((change) => {
      const { column, isOrder } = change;
      const { before, after } = column ?? change;
      const part = column ? [column.before?.key, column.after?.key] : isOrder;
      return {
        key: `${manifestFile}#${table.id}#${JSON.stringify(part ?? '')}`,
        title: describeSchemaChange(change),
        status: statusOf(!!before, !!after),
        files,
        images: [],
        schema: { ...change, carried },
      };
    });
  });
}

export function changeItems(
  { records = [], otherFiles = [], schema = [], carried = [] }: Partial<WorkingChanges>,
  git: Pick<Extract<GitState, { status: 'ready' }>, 'artChanges'>,
  { head, workspace }: Pick<SessionState, 'head' | 'workspace'>,
): ChangeItem[] {
  const newImages = new Set(git.artChanges.flatMap(({ path, change }) => (change === 'added' ? path : [])));
  const withImages = (files: string[], used: readonly string[]) => {
    const images = [...new Set(used)].filter((image) => newImages.has(image));
    return { files: [...files, ...images], images };
  };
  const recordItems = records.flatMap((record): ChangeItem[] => {
    const { kind, before, after } = record;
    const entry = after ?? before;
    if (!entry) return [];
    const [key, status] = [`${kind}/${entry.file}/${entry.id}`, statusOf(!!before, !!after)];
    const held = withImages(filesOfChange(record), after ? imagesOfRecord(after) : []);
    return [{ key, title: nameOf(entry), status, ...held, record }];
  });
  const fileItems = otherFiles.map((path): ChangeItem => {
    const [from, to] = [head?.files.get(path)?.text ?? null, textOf(workspace, path)];
    const stage = stageChangeOf(path, from, to);
    const status = statusOf(head?.files.has(path) ?? false, workspace.files.has(path));
    const switching = path === manifestFile ? switchingBetween(from, to) : undefined;
    if (switching) {
      const said = [
        ...switching.parts.map(describePartChange),
        ...(switching.isAll ? [] : [changeWords.editedFile(path)]),
      ];
      return { key: path, title: joinTexts(said, ', '), status, files: [path], images: [], switching };
    }
    if (!stage) return { key: path, title: verbatim(path), status, files: [path], images: [] };
    const held = withImages([path], imagesOfStage(stage.after));
    return { key: path, title: stageFileName(workspace, path), status, ...held, stage };
  });
  const listed = new Set([...recordItems, ...fileItems].flatMap(({ images }) => images));
  const artItems = git.artChanges
    .filter(({ path }) => !listed.has(path))
    .map(({ path, change }) => ({
      key: path,
      title: verbatim(path),
      status: change,
      files: [path],
      images: [],
      isArt: true,
    }));
  return [...schemaItems(schema, carried), ...recordItems, ...fileItems, ...artItems];
}
