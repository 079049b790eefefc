// Finds out whether a sheet is an export of this workspace, and if so marks what is not its own edit.
import { posix } from 'node:path';
import { sameJson } from '#shared/base/json/value';
import { languages, text } from '#shared/base/text';
import { digestOfText } from '#shared/storage/fingerprint';
import { mergeReadings, type Reading } from '#shared/transfer/import/reading';
import type { SourceFile } from '#shared/transfer/import/source';
import { placeText } from '#shared/transfer/import/words';
import type { Sheet } from '#shared/transfer/sheets/grid';
import { headersOf, loosely, sheetColumns } from '#shared/transfer/sheets/layout';
import { ancestryOf, type SheetVersion } from '#shared/transfer/sheets/returning/align';
import { compareReturned } from '#shared/transfer/sheets/returning/compare';
import type { Passport, SheetSnapshot } from '#shared/transfer/sheets/returning/snapshot';
import { tableNamed } from '#shared/workspace/lookup';
import type { Workspace } from '#shared/workspace/workspace';
import type { ImportContext } from '../format';
import { rememberedVersions, rememberVersions, sharesMark } from './versions';
import { marksOfWorkspace } from './workspace-marks';

/** `marks` are those that the workbook carries, so that two workspaces with the same cards give different origins. */
export const exportedVersion = (snapshot: SheetSnapshot, marks: readonly string[]): SheetVersion => ({
  snapshot,
  origin: digestOfText([...marks, snapshot.kind, snapshot.isText, ...snapshot.headers, ...snapshot.rows].join('\n')),
});

const unknownExport = text(
  'It looks like an export, but not one that this PC made, so every difference comes in, even over a change made since. A workbook brings only its edits to any teammate.',
  '내보낸 파일 같지만 이 PC에서 만든 것이 아니어서, 그 뒤에 바뀐 값까지 모두 파일의 값으로 덮어씁니다. Excel 통합 문서로 주고받으면 팀원 누구나 고친 내용만 가져올 수 있습니다.',
);

const isHeadedAsExport = (workspace: Workspace, { rows: [first] }: Sheet): boolean =>
  workspace.schema.tables.some((table) =>
    languages.some((language) => sameJson(first?.cells ?? [], headersOf(table, sheetColumns(table), language))),
  );

export interface Returns extends Reading {
  sheets: Sheet[];
  afterwards: (saved: Workspace) => Promise<void>;
}

export function withReturns(
  file: SourceFile,
  sheets: readonly Sheet[],
  passport: Passport | undefined,
  { root, workspace, takes, table: named, corrections, answerTo = () => undefined }: ImportContext,
): Returns {
  const { all: marks, hasTeam } = marksOfWorkspace(root);
  const carried = passport?.snapshots.map((snapshot) => exportedVersion(snapshot, passport.marks)) ?? [];
  const words = new Set(sheets.flatMap(({ rows }) => rows.slice(0, 50).flatMap(({ cells }) => cells.map(loosely))));
  const remembered = rememberedVersions(marks, ({ origin, headers }) =>
    passport
      ? carried.some((version) => version.origin === origin)
      : headers.filter((header) => words.has(loosely(header))).length >= Math.min(3, headers.length),
  );
  const isOurs = !passport || remembered.length > 0 || sharesMark(passport.marks, marks);
  const isThreeWay = takes === undefined ? isOurs : takes === 'edits';

  const [parts, saves]: [Partial<Reading>[], ((saved: Workspace) => SheetVersion)[]] = [[], []];
  const marked = sheets.map((sheet) => {
    const ancestry = ancestryOf(sheet, [...carried, ...remembered], { isCarried: !!passport, path: file.path });
    const returned = ancestry && compareReturned(workspace, sheet, ancestry, answerTo);
    if (!returned && !passport && hasTeam && takes === undefined && isHeadedAsExport(workspace, sheet))
      parts.push({ notes: [{ place: sheet.place, cause: unknownExport }] });
    if (!returned) return sheet;
    const { table = named } = corrections?.[placeText(sheet.place)] ?? {};
    if (table !== undefined && tableNamed(workspace, table ?? '')?.id !== returned.sheet.exported?.kind) return sheet;
    parts.push({ returns: [{ place: sheet.place, isOurs, isThreeWay }] });
    if (!isThreeWay) return sheet;
    const { held, deletions, notes } = returned;
    parts.push({ held, deletions, notes });
    const { origin } = ancestry.best.version;
    const savedAs = { name: posix.basename(file.name), path: file.path };
    saves.push((saved) => ({ snapshot: returned.snapshotAfter(saved), origin, hasReturned: true, ...savedAs }));
    return returned.sheet;
  });
  return {
    ...mergeReadings(parts),
    sheets: marked,
    afterwards: (saved) =>
      rememberVersions(
        marks,
        saves.map((save) => save(saved)),
      ),
  };
}
