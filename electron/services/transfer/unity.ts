import { isUtf8 } from 'node:buffer';
import { basename } from 'node:path';
import { Failure } from '#shared/base/failure';
import { assertUsableLog } from '#shared/lock/actions/plan';
import { logOf, type Log } from '#shared/lock/log';
import { assetText } from '#shared/storage/unity/messages';
import { readAsset } from '#shared/storage/unity/read';
import { unlockedValues } from '#shared/transfer/export/team-values';
import type { SourceFile, SourceFolder } from '#shared/transfer/import/source';
import { unityProject } from '#shared/transfer/sync/unity';
import type { UnityComparison } from '#shared/transfer/unity/differences';
import { importEdits } from '#shared/transfer/unity/import';
import { gameText } from '#shared/transfer/unity/messages';
import { assetsAmong, dataScript, usualPlaceOf, type UnityFiles } from '#shared/transfer/unity/project';
import { pullCode } from '#shared/transfer/unity/pull';
import { gameTextOf } from '../game/files';
import { survey } from '../game/scan';
import { linkingTo } from '../links/links';
import { importUnderLock, unreadableImport } from '../lock/import';
import { changesInUnity, pushOnExport, settleUnity } from '../sync/transfers';
import type { FolderFormat, FoundSource, ImportContext, ImportFormat } from './format';

const isProject = ({ files }: SourceFolder): boolean =>
  files.some((path) => path === 'ProjectSettings/ProjectVersion.txt' || /^Assets\/.*\.asset$/i.test(path));

function filesIn(folder: SourceFolder): UnityFiles {
  const present = new Set(folder.files);
  return {
    assets: assetsAmong(folder.files),
    dataScript: [usualPlaceOf(dataScript), ...folder.files].find(
      (path) => present.has(path) && path.endsWith(`/${dataScript}`),
    ),
    scripts: () => folder.files.filter((path) => path.endsWith('.cs')),
    read: (path) => (present.has(path) ? gameTextOf(() => folder.read(path)) : null),
    isUtf8: (path) => isUtf8(folder.read(path).bytes),
  };
}

function looseFiles(files: readonly SourceFile[]): UnityFiles {
  const texts = new Map(files.map((file) => [file.name, gameTextOf(() => file)]));
  return {
    assets: [...texts.keys()],
    scripts: () => [],
    read: (path) => texts.get(path) ?? null,
    isUtf8: (path) => files.some(({ name, bytes }) => name === path && isUtf8(bytes)),
  };
}

/** Says why, for files of which none is a skill that can be read. */
function refuse(files: readonly SourceFile[], { assets }: UnityComparison, { folder }: ImportContext): never {
  const [trouble] = assets.troubles;
  if (trouble) throw new Failure('invalid', assetText.at(trouble.file, trouble.line, trouble.cause));
  const [first] = files;
  if (folder || !first) throw new Failure('invalid', gameText.otherGame(gameText.noSkillAssets(folder?.path ?? '.')));
  if (first.text === null) throw unreadableImport(first.name, assetText.binary);
  readAsset(first.text, first.name);
  throw unreadableImport(first.name, gameText.otherGame(gameText.notSkill));
}

async function read(files: readonly SourceFile[], context: ImportContext): Promise<FoundSource> {
  const { workspace, root, folder } = context;
  const project = folder && isProject(folder) ? folder : undefined;
  const log = logOf(workspace);
  const gameFiles = project ? filesIn(project) : looseFiles(files);
  const compare = async (against: Log) =>
    (await survey(against, gameFiles, folder?.path ?? null, context.trusts)).comparison;
  const comparison = await compare(log);
  if (comparison.assets.found.size === 0) refuse(files, comparison, context);

  const path = project?.path ?? undefined;
  const { edits, notes, notUnderstood } = changesInUnity(root, path ?? null, log, comparison);
  // Scripts are locked only with a link, since nothing could check them otherwise.
  if (project && path) {
    edits.push(...pullCode(log, comparison, { files: project.files }));
    notes.push({ place: { file: basename(path) }, cause: gameText.linked(path) });
  }
  for (const file of folder ? [] : comparison.assets.others)
    notUnderstood.push({ place: { file }, cause: gameText.notSkill });
  const source = folder
    ? basename(folder.path ?? 'Unity')
    : files
        .map(({ name }) => basename(name))
        .slice(0, 3)
        .join(', ');
  const link = path === undefined ? undefined : linkingTo(root, 'unity', path);
  /** A first import makes the log's baseline, and that is what the game then agrees with. */
  let imported = log;
  return {
    notes,
    notUnderstood,
    locked: [
      async (store, request) => {
        const summary = await importUnderLock(store, request, (current, occasion) =>
          importEdits(current, edits, source, occasion),
        );
        imported = logOf(await store.skillsAndLog());
        return summary;
      },
    ],
    ...link,
    async afterwards() {
      await link?.afterwards();
      if (path !== undefined) await settleUnity(root, path, imported, await compare(imported));
    },
  };
}

export const unityImport: ImportFormat = {
  name: gameText.format,
  names: /\.asset$/i,
  recognises: ({ name, text }) => /\.asset$/i.test(name) || /^\ufeff?%YAML 1\.1\s+%TAG !u!/.test(text ?? ''),
  // Only the assets that turn out to matter are read, so none is named here.
  projectFiles: (folder) => (isProject(folder) ? [] : undefined),
  read,
};

export const unityExport: FolderFormat = {
  id: 'unity',
  part: 'stage',
  name: gameText.format,
  about: gameText.formatAbout,
  async update(folder, { workspace, root, trusts }) {
    const log = logOf(workspace);
    assertUsableLog(log);
    const { comparison } = await survey(log, filesIn(folder), folder.path, trusts);
    const { found, troubles } = comparison.assets;
    if (found.size + troubles.length === 0) throw new Failure('invalid', gameText.noSkillAssets(folder.path));
    const update = pushOnExport(root, 'unity', folder.path, unityProject(log, comparison));
    return { ...update, skipped: [...(update.skipped ?? []), ...unlockedValues(workspace)] };
  },
};
