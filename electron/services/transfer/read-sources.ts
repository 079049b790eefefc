// Finds each source's format and reads it. Every file is read before any is taken in.
import { posix } from 'node:path';
import { Failure } from '#shared/base/failure';
import { manifestFile } from '#shared/base/paths';
import { joinTexts, text } from '#shared/base/text';
import type { ImportSummary } from '#shared/contract/sot';
import { mergeReadings, type Reading } from '#shared/transfer/import/reading';
import type { SourceFile, SourceFolder } from '#shared/transfer/import/source';
import { importMessages as messages } from '#shared/transfer/messages';
import { assertMappingFits } from '#shared/transfer/sheets/read-sheets';
import type { Workspace } from '#shared/workspace/workspace';
import { unreadableImport } from '../lock/import';
import { assertEncoding, inEncoding } from './encodings';
import type { FoundSource, ImportContext, ImportFormat, LockedImport } from './format';
import { importFormats } from './import-formats';
import { textOfSource } from './sources';
import { spreadsheetImport } from './spreadsheets';

export type Source = SourceFile | (SourceFolder & { name: string });

export interface ReadSources {
  reading: Reading;
  /** Skills go in by actions of the lock, before the rest is saved. */
  takeSkills: (...request: Parameters<LockedImport>) => Promise<ImportSummary[]>;
  /** The text files that do not name their encoding, and what each was read as. */
  encodings: { file: string; encoding: string }[];
  afterwards: (saved: Workspace) => Promise<void>;
}

type Found = FoundSource & Partial<Pick<ReadSources, 'encodings'>>;

const readAs = (encoding: string) =>
  text(
    `The file does not name its encoding. It was read as ${encoding}.`,
    `파일에 인코딩이 적혀 있지 않아 ${encoding}(으)로 읽었습니다.`,
  );

/** A faulty file goes to the reader that its name suggests, which can say what it looked for. */
function formatOf(file: SourceFile): ImportFormat {
  const format =
    importFormats.find(({ names, recognises }) => names.test(file.name) && recognises(file)) ??
    importFormats.find(({ recognises }) => recognises(file)) ??
    importFormats.findLast(({ names }) => names.test(file.name));
  if (format) return format;
  textOfSource(file);
  const known = importFormats.map(({ name }) => name);
  throw unreadableImport(file.name, messages.unknownFormat(joinTexts(known, ', ')));
}

function formatForTable(file: SourceFile): ImportFormat {
  const isOther =
    !spreadsheetImport.names.test(file.name) &&
    importFormats.some((format) => format !== spreadsheetImport && format.recognises(file));
  if (isOther || /\.(?:json|md|markdown)$/i.test(file.name)) throw unreadableImport(file.name, messages.notSpreadsheet);
  return spreadsheetImport;
}

async function readEach(files: readonly [ImportFormat, SourceFile][], context: ImportContext): Promise<Found[]> {
  const encodings = files.flatMap(([, { name, encoding }]) => (encoding ? [{ file: name, encoding }] : []));
  const guessed = context.encoding === undefined ? encodings : [];
  const notes = guessed.map(({ file, encoding }) => ({ place: { file }, cause: readAs(encoding) }));
  const found: Found[] = [{ encodings, notes }];
  for (const format of importFormats) {
    const own = files.flatMap(([other, file]) => (other === format ? [file] : []));
    if (own.length > 0) found.push(await format.read(own, context));
  }
  return found;
}

/** Without the workspaces inside it, hidden files, and the ~$… files that Office keeps beside an open workbook. */
function looseFiles({ files }: SourceFolder): string[] {
  const workspaces = files.filter((name) => name.endsWith(`/${manifestFile}`)).map((name) => `${posix.dirname(name)}/`);
  return files.filter((name) => !/(?:^|\/)(?:~\$|\.)/.test(name) && !workspaces.some((path) => name.startsWith(path)));
}

async function readFolder(folder: SourceFolder & { name: string }, outer: ImportContext): Promise<Found[]> {
  if (outer.table !== undefined) throw unreadableImport(folder.name, messages.notSpreadsheet);
  const context = { ...outer, folder };
  for (const format of importFormats) {
    const files = format.projectFiles?.(folder, context.workspace)?.map((name) => folder.read(name));
    const notes = folder.path === null ? [{ place: { file: folder.name }, cause: messages.notLinked }] : [];
    if (files) return [await format.read(files, context), { notes }];
  }
  const notes: Reading['notes'] = [];
  const files = looseFiles(folder).flatMap((name): [ImportFormat, SourceFile][] => {
    const candidates = importFormats.filter(({ names }) => names.test(name));
    if (candidates.length === 0) return [];
    const file = inEncoding(folder.read(name), context.encoding);
    const format = candidates.find(({ recognises }) => recognises(file));
    if (!format) notes.push({ place: { file: name }, cause: messages.passedOver });
    return format ? [[format, file]] : [];
  });
  if (files.length === 0) throw new Failure('invalid', messages.nothingIn(folder.name));
  return [...(await readEach(files, context)), { notes }];
}

export async function readSources(sources: readonly Source[], context: ImportContext): Promise<ReadSources> {
  if (context.encoding !== undefined) assertEncoding(context.encoding);
  const files = sources.flatMap((source): [ImportFormat, SourceFile][] => {
    if ('files' in source) return [];
    const file = inEncoding(source, context.encoding);
    return [[context.table === undefined ? formatOf(file) : formatForTable(file), file]];
  });
  const found = await readEach(files, context);
  for (const source of sources) if ('files' in source) found.push(...(await readFolder(source, context)));
  const reading = mergeReadings(found);
  assertMappingFits(context.workspace, context.mapping ?? {}, reading.guesses);
  return {
    reading,
    encodings: found.flatMap(({ encodings = [] }) => encodings),
    async takeSkills(...request) {
      const summaries: ImportSummary[] = [];
      for (const take of found.flatMap(({ locked = [] }) => locked)) summaries.push(await take(...request));
      return summaries;
    },
    async afterwards(saved) {
      for (const { afterwards } of found) await afterwards?.(saved);
    },
  };
}
