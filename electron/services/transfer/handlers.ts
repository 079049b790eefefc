import { createHash } from 'node:crypto';
import { Failure } from '#shared/base/failure';
import type { CallInput } from '#shared/contract/calls';
import type { transferCalls } from '#shared/contract/transfer';
import { changeOf } from '#shared/transfer/export/outcome';
import { exportMessages } from '#shared/transfer/messages';
import { commandMessages } from '#shared/workspace/messages';
import { findTable } from '#shared/workspace/workspace';
import { usageText } from '../../cli/messages';
import { findRepository } from '../git/repository';
import type { HandlersOf, HostContext } from '../host-context';
import { linksOf } from '../links/links';
import { stampsOf } from '../lock/stamps';
import { writeUpdate } from '../sync/pushes';
import { exportFormats } from './export-formats';
import type { ExportContext } from './format';
import { importFormats } from './import-formats';
import { importHandlers } from './import-handlers';
import { folderOnDisk } from './sources';
import { workspaceIn } from './workspace-in';

const fileFormats = exportFormats.filter((format) => 'write' in format);
const folderFormats = exportFormats.filter((format) => 'update' in format);

function formatAmong<Format extends { id: string }>(formats: readonly Format[], id: string): Format {
  const format = formats.find((other) => other.id === id);
  if (format) return format;
  throw new Failure('invalid', usageText.chooseFrom('export', formats.map((other) => other.id).join(', ')));
}

export function transferHandlers(host: HostContext): HandlersOf<keyof typeof transferCalls> {
  async function contextOf({ root: asked, language, table }: CallInput<'transfer.exportFile'>): Promise<ExportContext> {
    const { root, store } = host.workspaces.session(asked);
    const stamps = async () => {
      const repository = await findRepository(root);
      return typeof repository === 'string' ? {} : stampsOf(repository);
    };
    const workspace = await workspaceIn(store);
    if (table !== undefined && !findTable(workspace, table))
      throw new Failure('invalid', commandMessages.noSuchTable(table));
    return { workspace, root, language, table, stamps };
  }

  async function prepare(request: CallInput<'transfer.previewFolder'>) {
    const context = await contextOf(request);
    // A link that the user chose on this PC counts as a chosen folder, after a restart too.
    const isLinked = linksOf(context.root, context.workspace).some(
      ({ kind, path, isChosen }) => isChosen && kind === request.format && path === request.folder,
    );
    const folder = folderOnDisk(isLinked ? request.folder : host.workspaces.allowed(request.folder));
    const update = await formatAmong(folderFormats, request.format).update(folder, context);
    const existing = new Set(folder.files);
    const files = update.files.map((file) => ({
      path: file.path,
      change: changeOf(file, existing),
      details: file.details ?? [],
      needs: file.needs,
    }));
    // What the user saw, and what it would replace. A new file's content may hold a fresh uid each time.
    const hash = createHash('sha256').update(JSON.stringify([files, update.questions]));
    for (const { path } of files) if (existing.has(path)) hash.update(folder.read(path).bytes);
    return { root: context.root, update, files, digest: hash.digest('hex') };
  }

  return {
    ...importHandlers(host),
    'transfer.formats': () => ({
      imports: importFormats.map(({ name, names }) => ({ name, names: names.source })),
      exports: exportFormats.map((format) => {
        const { id, name, about, part } = format;
        const file = 'write' in format ? format : undefined;
        return { id, name, about, part, fileName: file?.fileName ?? null, takesTable: file?.takesTable };
      }),
    }),
    'transfer.exportFile': async (request) => {
      const format = formatAmong(fileFormats, request.format);
      const { content, skipped = [], notes = [], remember } = await format.write(await contextOf(request));
      await remember?.({ name: request.table ?? format.fileName });
      return { base64: Buffer.from(content).toString('base64'), skipped, notes };
    },
    'transfer.previewFolder': async (request) => {
      const { update, files, digest } = await prepare(request);
      const { questions = [], broken = [], skipped = [], notes = [] } = update;
      return { digest, files, questions, skipped: [...broken, ...skipped], notes };
    },
    'transfer.updateFolder': async (request) => {
      const { root, update, digest } = await prepare(request);
      if (digest !== request.digest) throw new Failure('refused', exportMessages.changedSincePreview);
      return (await writeUpdate(root, request.folder, update, new Set(request.agreed))).length;
    },
  };
}
