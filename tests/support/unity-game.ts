// A small Unity game whose own assets are opened as tables.
import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { valueAt } from '#shared/base/json/value';
import { underGame } from '#shared/base/paths';
import { assign } from '#shared/workspace/commands/assign';
import { entryAtFile, whyReadOnly } from '#shared/workspace/game-records';
import { listRecords } from '#shared/workspace/listing';
import { textOf, withChanges } from '#shared/workspace/workspace';
import { readWorkspace } from '../../electron/cli/workspace';
import { findGame, initFromGame } from '../../electron/services/game/content/create';
import { enterSandbox } from './host';

export const guidOf = (path: string) => createHash('md5').update(path).digest('hex');

export const linkTo = (path: string, fileId = '11400000', type = 2) =>
  `{fileID: ${fileId}, guid: ${guidOf(path)}, type: ${type}}`;

/** `fields` are written without their indentation. */
export const objectOf = (script: string, fields: string, fileId = '11400000', name = 'Thing') =>
  `--- !u!114 &${fileId}\nMonoBehaviour:\n  m_Script: ${linkTo(`Assets/${script}.cs`, '11500000', 3)}\n  m_Name: ${name}\n` +
  `  m_EditorClassIdentifier: \n${fields.replace(/^(?=.)/gm, '  ')}${fields && '\n'}`;

export const yamlHead = '%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n';
export const assetWith = (script: string, fields: string) => yamlHead + objectOf(script, fields);

/** Paths lead from `Assets`. Each file gets a `.meta`, which ends in what `files` has under that name. */
export async function openUnityGame(files: Record<string, string | Buffer>) {
  const { folder } = enterSandbox({});
  const game = join(folder, 'game');
  function write(path: string, content: string | Buffer) {
    mkdirSync(dirname(join(game, path)), { recursive: true });
    writeFileSync(join(game, path), content);
  }
  write('ProjectSettings/ProjectVersion.txt', 'm_EditorVersion: 2022.3.4f1\n');
  for (const [name, content] of Object.entries(files))
    if (name.endsWith('.meta') && !(name.slice(0, -5) in files)) write(`Assets/${name}`, content);
  for (const [name, content] of Object.entries(files).filter(([path]) => !path.endsWith('.meta'))) {
    const path = join('Assets', name).replaceAll('\\', '/');
    write(path, content);
    write(`${path}.meta`, `fileFormatVersion: 2\nguid: ${guidOf(path)}\n${String(files[`${name}.meta`] ?? '')}`);
  }
  const found = await findGame(game);
  const keys = found.tables.map(({ key }) => key);
  const { root } = await initFromGame(join(folder, 'tables'), 'Game', found, keys);
  const workspace = await readWorkspace(root);

  function record(name: string, from = workspace) {
    const path = `Assets/${name}.asset`;
    const entry = entryAtFile(from, path)!;
    const listed = listRecords(from, entry.kind).find(({ id }) => id === entry.id)!;
    return {
      entry,
      listed,
      values: listed.values,
      text: textOf(from, underGame(path))!,
      column: (key: string) => entry.table.columns.find((column) => column.key === key),
      at: (...steps: (string | number)[]) => valueAt(listed.values, steps),
      reason: (...steps: (string | number)[]) => whyReadOnly(entry, steps)?.en,
      set: (...assignments: string[]) =>
        record(name, withChanges(from, assign(from, entry.kind, entry.id, assignments))),
    };
  }
  return { workspace, offers: found.tables, record };
}
