// Learns a Unity project's classes and records.
import { columnOfScriptField } from '#shared/storage/classes/fields';
import { CSharpProject } from '#shared/storage/csharp/project';
import { readCSharp } from '#shared/storage/csharp/read';
import type { TypeDeclaration } from '#shared/storage/csharp/syntax';
import { gameMessages } from '#shared/storage/game/messages';
import type { GameClass, GameDoubt, GameRecord } from '#shared/storage/game/model';
import type { UnityGame, UnityIndex } from '#shared/storage/unity/game';
import { loadParser, type ParseScript } from '../parsers';
import type { ProjectFiles, ProjectReader } from '../reader';
import { GameClasses, type Sighting } from './classes';
import { digestUnityFile, hasDigest, type UnityDigest } from './digest';
import { unityFamilies } from './families';
import { indexFiles } from './file-index';
import { assembliesIn, foreignFilesIn, symbolsIn } from './origins';
import { widen } from './outline';

type Files = ProjectFiles<UnityDigest>;

let parse: ParseScript | undefined;
/** By path, so that a change to one script has only that one parsed again. */
const parsed = new Map<string, { version: string; declarations: TypeDeclaration[] }>();

function projectOf(files: Files): CSharpProject {
  const { key, isDefined } = symbolsIn(files);
  const scripts = new Map(
    [...files.digests].flatMap(([path, digest]) => (digest.is === 'script' ? [[path, digest] as const] : [])),
  );
  return new CSharpProject(scripts, (path) => {
    const [version, known] = [`${scripts.get(path)?.hash} ${key}`, parsed.get(path)];
    if (known?.version === version) return known.declarations;
    if (!parse) throw new Error('The C# parser is not loaded.');
    const declarations = readCSharp(parse, files.readText(path) ?? '', isDefined);
    parsed.set(path, { version, declarations });
    return declarations;
  });
}

function sightingsIn({ paths, digests }: Files): Map<string, Sighting> {
  const sightings = new Map<string, Sighting>();
  function sightingOf(key: string): Sighting {
    const sighting = sightings.get(key) ?? { outline: {}, records: [], named: '' };
    sightings.set(key, sighting);
    return sighting;
  }
  for (const path of paths) {
    const digest = digests.get(path);
    if (digest?.is !== 'record') continue;
    sightingOf(digest.script).records.push(path);
    sightingOf(digest.script).named ||= digest.named;
    for (const [key, outline] of Object.entries(digest.outlines)) widen(sightingOf(key).outline, outline);
    for (const [key, managed] of Object.entries(digest.managedTypes)) sightingOf(key).managed = managed;
  }
  return sightings;
}

function describe(source: Files): UnityGame {
  const { files, pictures, pathOfGuid } = indexFiles(source);
  const [project, sightings, isForeign] = [projectOf(source), sightingsIn(source), foreignFilesIn(source)];
  const assemblyOf = assembliesIn(source, pathOfGuid);
  const known = new GameClasses({
    project,
    sightings,
    pathOfGuid,
    assemblyOf,
    files,
  });

  const records: Record<string, GameRecord> = {};
  for (const [key, { records: paths }] of sightings) {
    for (const path of paths) {
      const digest = source.digests.get(path);
      const isDamaged = digest?.is === 'record' ? digest.isDamaged : undefined;
      records[path] = { class: known.nameOfKey(key), uid: files[path]?.guid, isDamaged };
    }
  }
  const families = unityFamilies({ source, project, known, sightings, pathOfGuid, isForeign });

  const classes: Record<string, GameClass> = {};
  const doubts: GameDoubt[] = [];
  // Working out one's fields may add others, which this loop then reaches too.
  for (const [name, { script, managed, type }] of known.all) {
    const fields = known.fieldsOf(name) ?? [];
    classes[name] = { columns: fields.map(columnOfScriptField), details: { fields, script, managed } };
    const fault = type && project.faultOf(type);
    if (fault && !isForeign(fault.file)) doubts.push({ ...fault, class: name, message: gameMessages.brokenScript });
  }
  const unreadable = source.paths.filter((path) => {
    const { is } = source.digests.get(path) ?? {};
    return (is === 'damaged' || (is === 'closed' && files[path]?.main === '11400000')) && !isForeign(path);
  });
  return {
    project: source.project,
    classes,
    families,
    records,
    unreadable,
    doubts,
    pictures,
    index: { files, classes: Object.fromEntries(known.byKey) },
  };
}

export const unityReader: ProjectReader<UnityDigest, UnityIndex> = {
  version: 3,
  isProject: (names) =>
    names.includes('Assets') &&
    (names.includes('ProjectSettings') || names.includes('Packages') || !names.includes('project.godot')),
  skips: (path) => !/^(?:Assets|Packages|ProjectSettings)(?:\/|$)/.test(path) || /(?:^|\/)\.[^/]*\/?$|~\/?$/.test(path),
  wants: hasDigest,
  async prepare() {
    parse = await loadParser('csharp');
  },
  digest: digestUnityFile,
  describe,
};
