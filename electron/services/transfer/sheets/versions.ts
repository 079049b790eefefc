// The sheets that this PC has exported or taken back, so that it knows them again under any name.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { digestOfText } from '#shared/storage/fingerprint';
import type { SheetVersion } from '#shared/transfer/sheets/returning/align';
import { snapshotSchema } from '#shared/transfer/sheets/returning/snapshot';
import { JsonFile } from '../../config/json-file';
import { configFolder } from '../../config/locations';
import { makeFolder, removeFile, replaceFile, temporaryFor } from '../../disk/durable';
import { asFailure, ifPossible } from '../../disk/errors';
import { warn } from '../../locale';

const [mostOfATable, mostInAll] = [50, 1000];

const listedSchema = z.object({
  /** The digest of the snapshot, which names its file. */
  id: z.string(),
  marks: z.array(z.string()),
  kind: z.string(),
  headers: z.array(z.string()),
  origin: z.string(),
  hasReturned: z.boolean().optional(),
  name: z.string().optional(),
  path: z.string().optional(),
});
type Listed = z.infer<typeof listedSchema>;

const fileOf = (name: string): string => join(configFolder(), 'sheets', `${name}.json`);
const list = () => new JsonFile(fileOf('list'), z.array(listedSchema), []);

export const sharesMark = (marks: readonly string[], others: readonly string[]): boolean =>
  marks.some((mark) => others.includes(mark));

/** Oldest first. Only those that `isWanted` are read. */
export const rememberedVersions = (marks: readonly string[], isWanted: (listed: Listed) => boolean): SheetVersion[] =>
  list()
    .peek()
    .filter((listed) => sharesMark(listed.marks, marks) && isWanted(listed))
    .flatMap((listed) => {
      const snapshot = ifPossible(() => snapshotSchema.parse(JSON.parse(readFileSync(fileOf(listed.id), 'utf8'))));
      return snapshot ? [{ ...listed, snapshot }] : [];
    });

async function remember(marks: string[], { snapshot, ...version }: SheetVersion): Promise<void> {
  const content = JSON.stringify(snapshot);
  const added: Listed = {
    ...version,
    id: digestOfText(content),
    marks,
    kind: snapshot.kind,
    headers: snapshot.headers,
  };
  const file = fileOf(added.id);
  makeFolder(join(configFolder(), 'sheets'));
  await replaceFile(file, content, { temporary: temporaryFor(`${file} ${process.pid}`) });
  let unused: Listed[] = [];
  await list().update((known) => {
    const ofTable = known.filter((other) => other.kind === added.kind && sharesMark(other.marks, marks));
    const isRepeated = (other: Listed): boolean =>
      other.id === added.id && other.origin === added.origin && other.name === added.name;
    const dropped = new Set([...ofTable.filter(isRepeated), ...ofTable.slice(0, 1 - mostOfATable)]);
    const kept = [...known.filter((other) => !dropped.has(other)), added].slice(-mostInAll);
    unused = known.filter(({ id }) => !kept.some((other) => other.id === id));
    return kept;
  });
  for (const { id } of unused) await removeFile(fileOf(id));
}

/** The export or import itself is done by now, so a failure is only warned of. */
export async function rememberVersions(marks: string[], versions: readonly SheetVersion[]): Promise<void> {
  for (const version of versions) await remember(marks, version).catch((error: unknown) => warn(asFailure(error).text));
}
