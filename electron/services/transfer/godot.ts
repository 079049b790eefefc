import { posix } from 'node:path';
import { Failure } from '#shared/base/failure';
import { joinTexts } from '#shared/base/text';
import { looksLikeTres } from '#shared/storage/godot/read';
import { exportToGodot } from '#shared/transfer/godot/export';
import { mappingOf, type GodotMapping } from '#shared/transfer/godot/mapping';
import { mappingText } from '#shared/transfer/godot/messages';
import { mayMention, placeInProject, projectFile } from '#shared/transfer/godot/place';
import { isResourceFile, readGame, withUpdates } from '#shared/transfer/godot/read-game';
import { readingOfGame } from '#shared/transfer/godot/to-reading';
import type { SourceFolder } from '#shared/transfer/import/source';
import { remarkText } from '#shared/transfer/import/words';
import { godotProject } from '#shared/transfer/sync/godot';
import { godotPairings, guardedFields } from '#shared/transfer/sync/godot-pairings';
import { syncText } from '#shared/transfer/sync/messages';
import { compareSides, wholeRecord } from '#shared/transfer/sync/three-way';
import { withEveryPart } from '#shared/workspace/with-every-part';
import { linkingTo } from '../links/links';
import { BaselineAt } from '../sync/baselines';
import { PushesTo } from '../sync/pushes';
import { projectAround, pullOnImport } from '../sync/transfers';
import type { FolderFormat, ImportFormat } from './format';
import { gameFile, gameFilesIn } from './game-files';
import { godotNames } from './messages';
import { folderOnDisk } from './sources';

/** The game's records, scripts and scenes. `within` is the folder's own place in the project. */
export function gameInFolder(folder: SourceFolder, mapping: GodotMapping) {
  const within = placeInProject(folder.path ?? '', folder.files, mapping);
  const files = gameFilesIn(folder, folder.files.filter(mayMention), within);
  return { game: readGame(files, mapping), within };
}

export const godotImport: ImportFormat = {
  name: godotNames.format,
  names: /\.tres$/i,
  recognises: ({ name, text }) => isResourceFile(name) || looksLikeTres(text ?? ''),
  projectFiles: ({ files }) => (files.includes(projectFile) ? files.filter(isResourceFile) : undefined),
  read(files, context) {
    const [{ root, folder }, workspace] = [context, withEveryPart(context.workspace)];
    const mapping = mappingOf(workspace);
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
    const faults = reading.notUnderstood?.slice(0, 10).map(remarkText) ?? [];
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
    const mapping = mappingOf(workspace);
    const place = projectAround(given.path, placeInProject(given.path, given.files, mapping));
    const folder = (await new PushesTo(root, 'godot', place).recover()) ? folderOnDisk(given.path) : given;
    const { game, within } = gameInFolder(folder, mapping);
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
