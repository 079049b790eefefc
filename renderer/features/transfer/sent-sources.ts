// What was dropped or chosen, as the host takes it.
import { Failure } from '#shared/base/failure';
import { limits } from '#shared/base/limits';
import type { SentSource } from '#shared/contract/transfer';
import { isPassedOver, mostFolderFiles } from '#shared/transfer/import/source';
import { base64Of } from '../../kit/files';
import { call } from '../../kit/host/host';
import { importDialogMessages as messages } from './messages';

/** What one request to the host can carry, once it is base64. */
const mostDroppedBytes = 4 * limits.fileBytes;
/** Besides the formats' own files, these tell what a project is. */
const projectFiles = String.raw`\.(?:godot|gd)$`;

export const sentFile = async (file: File): Promise<SentSource> => ({ name: file.name, base64: await base64Of(file) });

export const sentFolder = (folder: string): SentSource => ({ name: folder.split(/[\\/]/).at(-1) || folder, folder });

const isFolder = (entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry => entry?.isDirectory === true;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function entriesIn(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
  return batch.length === 0 ? [] : [...batch, ...(await entriesIn(reader))];
}

async function droppedFolder(root: FileSystemDirectoryEntry): Promise<SentSource> {
  const { imports } = await call('transfer.formats', {});
  const wanted = new RegExp([...imports.map(({ names }) => names), projectFiles].join('|'), 'i');
  const [folders, files]: [FileSystemDirectoryEntry[], { name: string; base64: string | null }[]] = [[root], []];
  let bytes = 0;
  for (const folder of folders) {
    const entries = await entriesIn(folder.createReader());
    const siblings = entries.map(({ name }) => name);
    for (const entry of entries) {
      if (isFolder(entry) && !isPassedOver(entry.name, siblings)) folders.push(entry);
      if (!isFile(entry)) continue;
      const name = entry.fullPath.slice(root.fullPath.length + 1);
      const file = wanted.test(name) && (await new Promise<File>((resolve, reject) => entry.file(resolve, reject)));
      const isSent = file && file.size <= limits.fileBytes;
      bytes += isSent ? file.size : 0;
      if (bytes > mostDroppedBytes || files.length === mostFolderFiles) {
        throw new Failure('invalid', messages.dropTooLarge(root.name));
      }
      files.push({ name, base64: isSent ? await base64Of(file) : null });
    }
  }
  return { name: root.name, files };
}

/** Call it before the event ends. */
export const droppedSources = ({ items }: DataTransfer): Promise<SentSource[]> =>
  Promise.all(
    [...items].flatMap((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return isFolder(entry) ? [droppedFolder(entry)] : file ? [sentFile(file)] : [];
    }),
  );
