import { underGame } from '#shared/base/paths';
import { text, type Text } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { shownTables } from '#shared/schema/schema';
import { familyOf } from '#shared/storage/game/tables';
import { holds } from '#shared/storage/records';
import { nameOf } from '#shared/workspace/entry';
import { countInGame } from '#shared/workspace/game-records';
import { listColumns, listRecords } from '#shared/workspace/listing';
import { shownEntries } from '#shared/workspace/shown-entries';
import { entriesOf, tableOf, type Workspace } from '#shared/workspace/workspace';
import { warn } from '../services/locale';
import { exitCodes, type CliCommand } from './command';
import { cliText } from './messages';
import { localized, oneLine, print, outputJson } from './output';
import { kindNamed, lookAtWorkspace } from './workspace';

const readAs = (file: string, encoding: string) =>
  text(`${file} is read and saved as ${encoding}.`, `${file} 파일은 ${encoding} 인코딩으로 읽고 저장합니다.`);

const atLine = (file: string, line: number, { en, ko }: Text) =>
  text(`${file}:${line}: ${en}`, `${file}:${line}: ${ko}`);

function warnOfFaults(workspace: Workspace, kind: Kind): void {
  const [table, entries] = [tableOf(workspace, kind), entriesOf(workspace, kind)];
  // A game's file that is too damaged to tell its class may be this table's.
  const unplaced = new Set(table.from?.class ? workspace.schema.game?.model.unreadable.map(underGame) : []);
  for (const [path, file] of workspace.files) {
    const fault = holds(table, path) || unplaced.has(path) ? file.fault : undefined;
    if (fault) warn(cliText.leftOut(`${path}:${fault.line}:${fault.column}`, fault.message));
  }
  const { game } = workspace.schema;
  const classes = game && table.from?.class ? familyOf(game, table.from).classes : [];
  const doubts = game?.model.doubts.filter((doubt) => classes.includes(doubt.class));
  for (const { file, line, message } of new Map(doubts?.map((doubt) => [doubt.file, doubt])).values())
    warn(atLine(underGame(file), line, message));
  for (const { file, at, faults } of entries) {
    for (const { path, message } of faults) warn(cliText.invalidValue(file, [...at, ...path].join('.'), message));
  }
}

export const tables: CliCommand = {
  usage: 'tables [--json]',
  options: ['json'],
  operands: { least: 0, most: 0 },
  run: ({ folder, options }) =>
    lookAtWorkspace(folder, (workspace) => {
      const listed = shownTables(workspace.schema).map((table) => ({
        id: table.id,
        name: localized(table.name),
        count: countInGame(workspace, table) ?? shownEntries(workspace, table.id).length,
        columns: listColumns(table),
      }));
      const width = Math.max(...listed.map(({ id }) => id.length));
      if (options.has('json')) outputJson(listed);
      else
        for (const { id, name, count } of listed)
          print(oneLine(`${id.padEnd(width)}  ${String(count).padStart(6)}  ${name}`));
      return exitCodes.success;
    }),
};

export const list: CliCommand = {
  usage: 'list TABLE [--json]',
  options: ['json'],
  operands: { least: 1, most: 1 },
  run: ({ folder, operands: [word = ''], options }) =>
    lookAtWorkspace(folder, (workspace) => {
      const kind = kindNamed(workspace, word);
      warnOfFaults(workspace, kind);
      const sheet = tableOf(workspace, kind).from?.file ?? '';
      const encoding = workspace.schema.game?.sheets[sheet]?.encoding;
      if (encoding) warn(readAs(sheet, encoding));
      if (options.has('json')) {
        outputJson(listRecords(workspace, kind));
      } else {
        const entries = shownEntries(workspace, kind);
        const width = entries.reduce((widest, { id }) => Math.max(widest, id.length), 0);
        for (const entry of entries) print(oneLine(`${entry.id.padEnd(width)}  ${localized(nameOf(entry))}`));
      }
      return exitCodes.success;
    }),
};
