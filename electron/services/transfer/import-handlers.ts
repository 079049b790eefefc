import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { Failure } from '#shared/base/failure';
import type { ImportSummary } from '#shared/contract/sot';
import { addressesSchema, type SentSource } from '#shared/contract/transfer';
import { importMessages as messages } from '#shared/transfer/messages';
import { JsonFile } from '../config/json-file';
import { stateFolderOf } from '../config/locations';
import type { HandlersOf, HostContext } from '../host-context';
import { unreadableImport } from '../lock/import';
import { LockService } from '../lock/lock-service';
import type { Session } from '../workspace/session';
import { fetchSheet } from './address';
import { readSources, type ReadSources, type Source } from './read-sources';
import { folderOnDisk, sourceOf } from './sources';
import { workspaceIn } from './workspace-in';

/** Enough for a preview in each of a few windows. */
const mostTickets = 4;

const mostAddresses = 4;

/** On this PC only, since a link is all it takes to read the sheet. */
const addressesOf = ({ root }: Session) =>
  new JsonFile(join(stateFolderOf(root), 'addresses.json'), addressesSchema, []);

function takeSkills(session: Session, intake: ReadSources, dryRun: boolean): Promise<ImportSummary[]> {
  const service = new LockService(session);
  const work = () => intake.takeSkills(session.store, { dryRun, commit: (planner) => service.commit(planner) });
  return dryRun ? work() : service.announcing(work);
}

export function importHandlers({
  workspaces,
}: HostContext): HandlersOf<
  'transfer.read' | 'transfer.takeSkills' | 'transfer.imported' | 'transfer.fetch' | 'transfer.addresses'
> {
  let previews: { ticket: string; session: Session; intake: ReadSources }[] = [];

  function previewOf(root: string, ticket: string) {
    const preview = previews.find((other) => other.ticket === ticket && other.session === workspaces.session(root));
    if (!preview) throw new Failure('refused', messages.stalePreview);
    return preview;
  }

  function received(sent: SentSource): Source {
    if ('base64' in sent) return sourceOf(sent.name, Buffer.from(sent.base64, 'base64'));
    if ('folder' in sent) return { ...folderOnDisk(workspaces.allowed(sent.folder)), name: sent.name };
    const contents = new Map(sent.files.map(({ name, base64 }) => [name, base64]));
    const read = (name: string) => {
      const base64 = contents.get(name);
      if (typeof base64 !== 'string') throw unreadableImport(name, messages.notInDrop);
      return sourceOf(name, Buffer.from(base64, 'base64'));
    };
    return { name: sent.name, path: null, files: [...contents.keys()].sort(), read };
  }

  return {
    'transfer.addresses': ({ root }) => addressesOf(workspaces.session(root)).peek(),
    'transfer.fetch': async ({ root, address }) => {
      const session = workspaces.session(root);
      const { name, bytes } = await fetchSheet(address);
      await addressesOf(session).update((known) =>
        [{ address, name }, ...known.filter((other) => other.address !== address)].slice(0, mostAddresses),
      );
      return { name, base64: bytes.toString('base64') };
    },
    'transfer.read': async ({ root, sources, answers = {}, ...choices }) => {
      const session = workspaces.session(root);
      const workspace = await workspaceIn(session.store);
      const answerTo = (id: string) => answers[id];
      const intake = await readSources(sources.map(received), {
        ...choices,
        workspace,
        root: session.root,
        answerTo,
      });
      const ticket = randomUUID();
      previews = [...previews.slice(1 - mostTickets), { ticket, session, intake }];
      const { reading, encodings } = intake;
      return { ticket, reading, encodings, skills: await takeSkills(session, intake, true) };
    },
    'transfer.takeSkills': async ({ root, ticket }) => {
      const { session, intake } = previewOf(root, ticket);
      await takeSkills(session, intake, false);
      return null;
    },
    'transfer.imported': async ({ root, ticket }) => {
      const preview = previewOf(root, ticket);
      previews = previews.filter((other) => other !== preview);
      await preview.intake.afterwards(await workspaceIn(preview.session.store));
      return null;
    },
  };
}
