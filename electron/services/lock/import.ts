import { Failure } from '#shared/base/failure';
import { fileTooLarge, limits } from '#shared/base/limits';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import type { ImportSummary } from '#shared/contract/sot';
import { importDocument, type Import } from '#shared/lock/actions/import';
import { refuse, type Authorship } from '#shared/lock/actions/plan';
import type { ReadDocument } from '#shared/lock/document/read';
import { refusalText } from '#shared/lock/refusals';
import { summaryOf } from '#shared/lock/summary';
import type { Workspace } from '#shared/workspace/workspace';
import { decodeText } from '../disk/decode';
import { enclosingRepository } from '../git/repository';
import { hostFaultText } from '../workspace/messages';
import type { Store } from '../workspace/store';
import { authorshipOf } from './authorship';
import type { CommittedPlan, Planner } from './commit-plan';
import { saveWhole } from './save';

export const unreadableImport = (name: string, cause: Text): Failure =>
  new Failure('invalid', joinTexts([verbatim(name), cause], ': '));

export function importedText(name: string, bytes: Buffer): string {
  if (bytes.length > limits.fileBytes) throw unreadableImport(name, fileTooLarge);
  const text = decodeText(bytes);
  if (text === null) throw unreadableImport(name, hostFaultText.undecodable);
  return text;
}

interface Request {
  dryRun: boolean;
  commit: (planner: Planner) => Promise<CommittedPlan>;
}

export const importSot = (
  store: Store,
  request: Request & { name: string; document: ReadDocument },
): Promise<ImportSummary> =>
  importUnderLock(store, request, (workspace, authorship) =>
    importDocument(workspace, request.document, request.name, authorship),
  );

export async function importUnderLock(
  store: Store,
  { dryRun, commit }: Request,
  importer: (workspace: Workspace, authorship: Authorship) => Import,
): Promise<ImportSummary> {
  // What is not committed has no author.
  const importInto = (workspace: Workspace, authorship = authorshipOf({ name: '', email: '' })) =>
    importer(workspace, authorship);
  const planner: Planner = (workspace, authorship) =>
    importInto(workspace, authorship).plan ?? refuse(refusalText.nothingToPropose);

  const { outcome, steps, notes, plan, id } = importInto(await store.skillsAndLog());
  const changes = steps.map((step) => summaryOf([step]));
  const summary = { outcome, changes, notes, id: plan ? null : (id ?? null) };
  if (dryRun) return summary;

  if (outcome === 'baseline' && enclosingRepository(store.root) === null) {
    await store.write(({ skillsAndLog, saveForLock }) => {
      const again = importInto(skillsAndLog());
      return saveWhole(saveForLock, again.outcome === 'baseline' ? (again.plan?.changes ?? []) : []);
    });
  } else if (plan) {
    summary.id = (await commit(planner)).id || null;
  }
  if (notes.length > 0) {
    await store.write(({ skillsAndLog, save }) => saveWhole(save, importInto(skillsAndLog()).noteChanges));
  }
  return summary;
}
