import { dirname, join, posix } from 'node:path';
import { Failure } from '#shared/base/failure';
import { remembering } from '#shared/base/remember';
import { joinTexts } from '#shared/base/text';
import { looksLikeTres } from '#shared/storage/godot/read';
import { exportToGodot } from '#shared/transfer/godot/export';
import { mappingOf, type GodotMapping } from '#shared/transfer/godot/mapping';
import { mappingText } from '#shared/transfer/godot/messages';
import { isScriptOrSettings, mayMention, placeInProject, projectFile } from '#shared/transfer/godot/place';
import { isResourceFile, readGame, withUpdates, type MappedFile } from '#shared/transfer/godot/read-game';
import { readingOfGame } from '#shared/transfer/godot/to-reading';
import type { SourceFolder } from '#shared/transfer/import/source';
import { remarkText } from '#shared/transfer/import/words';
import { godotProject } from '#shared/transfer/sync/godot';
import { godotPairings, guardedFields } from '#shared/transfer/sync/godot-pairings';
import { syncText } from '#shared/transfer/sync/messages';
import { compareSides, wholeRecord } from '#shared/transfer/sync/three-way';
import { withEveryPart } from '#shared/workspace/with-every-part';
import { findUpwards, isFile } from '../disk/paths';
import { linkingTo } from '../links/links';
import { BaselineAt } from '../sync/baselines';
import { PushesTo } from '../sync/pushes';
import { projectAround, pullOnImport } from '../sync/transfers';
import type { FolderFormat, ImportFormat } from './format';
import { gameFile, gameFilesIn } from './game-files';
import { godotNames } from './messages';
import { folderOnDisk } from './sources';

const mappings = remembering<GodotMapping>();

/** `files` are those at hand. A folder or a file inside a project has its scripts further up. */
async function withScripts(
  mapping: GodotMapping,
  files: readonly MappedFile[],
  inside?: string | null,
): Promise<GodotMapping> {
  const isWhole = files.some(({ path }) => path === projectFile);
  const around = isWhole || !inside ? null : findUpwards(inside, (each) => isFile(join(each, projectFile)));
  const project = around === null ? undefined : folderOnDisk(around);
  const all = project ? gameFilesIn(project, project.files.filter(isScriptOrSettings), '') : files;
  const { scriptsAmong } = await import('../game/godot/script-defaults');
  const scripts = await scriptsAmong(all.filter(({ path, fault }) => isScriptOrSettings(path) && !fault));
  return scripts ? mappings(scripts, [mapping], () => ({ ...mapping, scripts })) : mapping;
}

/** The game's records, scripts and scenes, and the mapping as its scripts correct it. `within` is the folder's own place in the project. */
export async function gameInFolder(folder: SourceFolder, given: GodotMapping) {
  const within = placeInProject(folder.path ?? '', folder.files, given);
  const files = gameFilesIn(folder, folder.files.filter(mayMention), within);
  const mapping = await withScripts(given, files, folder.path);
  return { game: readGame(files, mapping), mapping, within };
}

export const godotImport: ImportFormat = {
  name: godotNames.format,
  names: /\.tres$/i,
  recognises: ({ name, text }) => isResourceFile(name) || looksLikeTres(text ?? ''),
  projectFiles: ({ files }) => (files.includes(projectFile) ? files.filter(isResourceFile) : undefined),
  async read(files, context) {
    const [{ root, folder }, workspace] = [context, withEveryPart(context.workspace)];
    const atHand = folder ? gameFilesIn(folder, folder.files.filter(isScriptOrSettings), '') : [];
    const inside = folder ? folder.path : files[0]?.path && dirname(files[0].path);
    const mapping = await withScripts(mappingOf(workspace), atHand, inside);
    const within = folder && placeInProject(folder.path ?? '', folder.files, mapping);
    const names = new Map<string, string>();
    const gameFiles = files.map((file) => {
      const place = within === undefined && placeInProject(posix.dirname(file.name), [], mapping);
      const path = place ? place + posix.basename(file.name) : (within ?? '') + file.name;
      const resource = isResourceFile(path) ? path : `${path}.tres`;
      names.set(resource, file.name);
      return gameFile(file, resource);
    });
    const game = readGame(gameFiles, mapping);
    const place = folder?.path ? projectAround(folder.path, within ?? '') : null;
    const paths = folder ? [folder.path ?? undefined] : files.map(({ path }) => path);
    const pull = pullOnImport(godotProject(workspace, game, mapping, 'en'), { kind: 'godot', place, paths }, context);
    const reading = readingOfGame(workspace, game, {
      fileName: (path) => names.get(path) ?? path,
      partOf: (record) => pull.taken(record, { id: record.id, ...record.values }),
    });
    const link = folder?.path && within === '' ? linkingTo(root, 'godot', folder.path) : undefined;
    const afterwards = async () => {
      await link?.afterwards();
      await pull.afterwards();
    };
    const settings = [...(reading.settings ?? []), ...(link?.settings ?? [])];
    if (game.records.length > 0) return { ...reading, held: pull.held, settings, afterwards };
    const [other] = game.others.map((path) => mappingText.nothingMapped(names.get(path) ?? path));
    // Every file of a game that the mapping does not describe says the same.
    const causes = new Map(reading.notUnderstood?.toReversed().map((remark) => [remark.cause.en, remark]));
    const faults = [...causes.values()].reverse().slice(0, 10).map(remarkText);
    throw new Failure('invalid', faults.length > 0 ? joinTexts(faults, '\n') : (other ?? mappingText.noResources));
  },
};

export const godotExport: FolderFormat = {
  id: 'godot',
  name: godotNames.format,
  about: godotNames.about,
  part: 'grid',
  async update(given, { workspace: shown, root, language }) {
    const workspace = withEveryPart(shown);
    const place = projectAround(given.path, placeInProject(given.path, given.files, mappingOf(workspace)));
    const folder = (await new PushesTo(root, 'godot', place).recover()) ? folderOnDisk(given.path) : given;
    const { game, mapping, within } = await gameInFolder(folder, mappingOf(workspace));
    const baseline = new BaselineAt(root, 'godot', place);
    const pairings = godotPairings(workspace, game, mapping);
    // An empty folder, such as a build's that was cleaned, has not deleted each record.
    const divergences = folder.files.length === 0 ? [] : compareSides(pairings, baseline.peek(pairings));
    const changedInGame = guardedFields(divergences);
    const { unsent, ...update } = exportToGodot(workspace, game, mapping, { language, within, changedInGame });
    const isFirst = divergences.some(({ fields }) =>
      fields.some(({ key, side }) => side === 'unknown' && ![wholeRecord, 'id'].includes(key)),
    );
    return {
      ...update,
      files: update.files.map((file) => ({ ...file, path: file.path.slice(within.length) })),
      notes: [...(isFirst ? [syncText.firstSync] : []), ...update.notes],
      skipped: [...update.skipped, ...unsent],
      tracking: {
        kind: 'godot',
        place,
        pairingsWith(files) {
          const inProject = files.map((file) => ({ ...file, path: within + file.path }));
          return files.length === 0
            ? pairings
            : godotPairings(workspace, withUpdates(game, inProject, mapping), mapping);
        },
      },
    };
  },
};
