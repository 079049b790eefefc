// A workspace stays in the format that it has until it first uses something that the format cannot hold.
import { Failure } from '../../base/failure';
import { own, withKey, type JsonObject } from '../../base/json/value';
import { manifestFile } from '../../base/paths';
import { text } from '../../base/text';
import { schemaFormat } from '../../schema/schema';
import type { Workspace } from '../workspace';
import { inSequence, type Command } from './command';
import { editManifest } from './edit-manifest';

interface Migration {
  name: string;
  /** The format that it leads to from the one before. */
  format: number;
  command: Command;
}

const keyTaken = (key: string) =>
  text(
    `${manifestFile} has a key "${key}" of your own, which Cardwright now needs. Give yours another name first.`,
    `${manifestFile}에 직접 넣은 "${key}" 키가 있는데, 이제 Cardwright가 이 키를 씁니다. 먼저 그 키의 이름을 바꿔 주세요.`,
  );

const withFormat = (manifest: JsonObject, format: number): JsonObject =>
  withKey(manifest, 'format', format, ['format', 'name']);

export const migrations: readonly Migration[] = [
  {
    name: 'own-tables',
    format: schemaFormat,
    // With no `tables` or `uses`, format 2 means the very tables of format 1, so no record changes.
    command: editManifest((manifest) => {
      const taken = ['tables', 'uses'].find((key) => own(manifest, key) !== undefined);
      if (taken) throw new Failure('refused', keyTaken(taken));
      return withFormat(manifest, schemaFormat);
    }),
  },
];

export const formatOf = (workspace: Workspace): number =>
  Number(workspace.files.get(manifestFile)?.document?.format ?? 1);

export const raiseFormat =
  (format: number): Command =>
  (workspace) => {
    const due = migrations.filter((migration) => migration.format > formatOf(workspace) && migration.format <= format);
    return inSequence(...due.map(({ command }) => command))(workspace);
  };
