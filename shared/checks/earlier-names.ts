// What a merge in a terminal leaves behind, when one side renamed a column, a choice or a table that the other used.
import { Failure } from '../base/failure';
import { printInline } from '../base/json/print';
import { sameJson, valueAt, type Json } from '../base/json/value';
import { remembering } from '../base/remember';
import { text, type Text } from '../base/text';
import { clip } from '../base/value-messages';
import type { Command } from '../workspace/commands/command';
import { requireEntry } from '../workspace/commands/set-fields';
import { writeRecords } from '../workspace/commands/write-records';
import {
  earlierNamesIn,
  newPlaceOf,
  rivalOf,
  withCurrentNames,
  withNewName,
  withNewNames,
  type EarlierName,
} from '../workspace/earlier-names';
import type { Entry } from '../workspace/entry';
import { commandMessages } from '../workspace/messages';
import { fixLabels } from './messages';
import { kindsOf, textOf } from '../workspace/workspace';
import { eachRecord } from './parts/records';
import { inRecord, type Check, type Problem } from './problem';

const shown = (value: Json | undefined): string => clip(printInline(value));

const messages = {
  key: ({ earlier, now, column: { name } }: EarlierName, value: Json | undefined) =>
    text(
      `${name.en} does not show ${shown(value)}, which stands under "${earlier}". That key is now "${now}".`,
      `${name.ko}: 예전 키 "${earlier}"에 있는 값 ${shown(value)}이(가) 보이지 않습니다. 지금 키는 "${now}"입니다.`,
    ),
  choice: ({ earlier, now, column: { name } }: EarlierName) =>
    text(
      `${name.en}: the choice "${earlier}" is now "${now}".`,
      `${name.ko}: 선택지 "${earlier}"은(는) 이제 "${now}"입니다.`,
    ),
  folder: (table: Text, path: string) =>
    text(
      `It is in the folder that ${table.en} had before, so no table shows it. It belongs at ${path}.`,
      `${table.ko} 표의 예전 폴더에 있어 어느 표에도 보이지 않습니다. 있어야 할 곳: ${path}`,
    ),
  use: (now: string) => text(`Change it to "${now}"`, `"${now}"(으)로 바꾸기`),
  replace: (value: Json | undefined, rival: Json) =>
    text(`Use ${shown(value)} in place of ${shown(rival)}`, `${shown(rival)} 대신 ${shown(value)} 쓰기`),
};

const rule = 'earlier-name';

const useNewName =
  (entry: Entry, found: EarlierName): Command =>
  (workspace) => {
    const before = requireEntry(workspace, entry);
    const name = earlierNamesIn(before.table, before.raw).find(({ path }) => sameJson(path, found.path));
    const raw = name ? withNewNames(before.table, withNewName(before.raw, name)) : before.raw;
    return writeRecords(workspace, [{ kind: before.kind, before, after: { id: before.id, raw } }]);
  };

export const earlierNames = eachRecord(kindsOf, (workspace, entry) =>
  earlierNamesIn(entry.table, entry.raw).map((name) => {
    const [value, rival] = [valueAt(entry.raw, name.path), rivalOf(entry.raw, name)];
    const label =
      rival === undefined || sameJson(value, rival) ? messages.use(name.now) : messages.replace(value, rival);
    const problem = inRecord(workspace, entry, name.path, {
      severity: 'error',
      rule,
      message: name.isKey ? messages.key(name, value) : messages.choice(name),
      fix: { label, command: useNewName(entry, name) },
    });
    return Object.assign(problem, { field: name.column.key });
  }),
);

const moveFile =
  (from: string): Command =>
  (workspace) => {
    const content = textOf(workspace, from);
    const { path, text: to } = withCurrentNames(workspace.schema, { path: from, text: content });
    if (content === null || path === from) return [];
    if (workspace.files.has(path)) throw new Failure('invalid', commandMessages.fileTaken(path));
    return [
      { path: from, from: content, to: null },
      { path, from: null, to },
    ];
  };

const strays = remembering<Problem[]>();

export const earlierFolders: Check = ({ schema, files }) =>
  schema.tables.every(({ was }) => !was)
    ? []
    : strays(files, [schema], () =>
        [...files.keys()].flatMap((file): Problem[] => {
          const place = newPlaceOf(schema, file);
          if (!place) return [];
          const fix = files.has(place.path) ? undefined : { label: fixLabels.moveFile, command: moveFile(file) };
          const message = messages.folder(place.table.name, place.path);
          return [{ severity: 'error', rule, message, fix, kind: null, id: null, file, line: 1, column: 1 }];
        }),
      );
