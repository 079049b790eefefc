// Learns a Unity project's classes and records.
import { columnOfField } from '#shared/storage/classes/fields';
import { familiesOf, type FamilyMember } from '#shared/storage/classes/families';
import { CSharpProject, type CSharpType } from '#shared/storage/csharp/project';
import { readCSharp } from '#shared/storage/csharp/read';
import type { TypeDeclaration, TypeName } from '#shared/storage/csharp/syntax';
import type { GameClass, GameRecord } from '#shared/storage/game/model';
import type { UnityGame, UnityIndex } from '#shared/storage/unity/game';
import { odinKey } from '#shared/storage/unity/odin';
import { isSerialized } from '#shared/storage/unity/serialized';
import { loadParser, type ParseScript } from '../parsers';
import type { ProjectFiles, ProjectReader } from '../reader';
import { isConcrete } from './class-fields';
import { fileOfType, GameClasses, type Sighting } from './classes';
import { digestOf, hasDigest, type UnityDigest } from './digest';
import { indexFiles } from './file-index';
import { assembliesIn, foreignFilesIn, isEngines, symbolsIn } from './origins';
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

/**
 * The class and the bases whose table it shares. A generic base such as `Singleton<T>` or `Variable<T>`, or a plug-in's,
 * is one only if it brings columns that are the same for all.
 */
function sharedBases(project: CSharpProject, type: CSharpType, isOwn: (type: CSharpType) => boolean): CSharpType[] {
  const bases = project.lineage(type).filter(({ declared }) => declared);
  const shares = (base: CSharpType): boolean => {
    const { parameters = [] } = base.declared?.parts[0] ?? {};
    if (parameters.length === 0 && isOwn(base) === isOwn(type)) return true;
    const fields = project.membersOf(base).filter(({ member }) => isSerialized(member) && member.name !== odinKey);
    const varies = ({ name, args }: TypeName): boolean => parameters.includes(name) || args.some(varies);
    return fields.length > 0 && !fields.some(({ member }) => varies(member.type));
  };
  return bases.slice(0, bases.findLastIndex(shares) + 1);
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
  const recordsOf = new Map<string, string[]>();
  const engines = new Set<string>();
  for (const [key, { records: paths, named, outline }] of sightings) {
    if (paths.length === 0) continue;
    const name = known.nameOfKey(key);
    recordsOf.set(name, [...(recordsOf.get(name) ?? []), ...paths]);
    for (const path of paths) records[path] = { class: name, uid: files[path]?.guid };
    const script = pathOfGuid.get(key.split(':')[0] ?? '');
    if (
      !known.all.get(name)?.type &&
      (script === undefined ? isEngines(named, outline) : isForeign(script) || script.endsWith('.dll'))
    )
      engines.add(name);
  }

  // A class that has no record yet can be given its first, if Unity's Create menu has it or its family has others.
  const basesOf = (type: CSharpType): CSharpType[] => sharedBases(project, type, isOwn);
  const isOwn = (type: CSharpType): boolean => !isForeign(fileOfType(type));
  const inMenu = [...source.digests]
    .flatMap(([path, digest]) =>
      digest.is === 'script' && digest.hasMenu && !isForeign(path) ? (known.typeOfScript(path) ?? []) : [],
    )
    .filter((type) => known.fields.kindOf(type) === 'asset');
  const related = [...recordsOf.keys()].flatMap((name) => {
    const type = known.all.get(name)?.type;
    const top = type && basesOf(type).at(-1);
    return top ? [top, ...project.descendantsOf(top)].filter((each) => isOwn(each) || !isOwn(type)) : [];
  });
  for (const type of [...inMenu, ...related].filter((each) => isConcrete(each) && known.guidOf(each))) {
    const name = known.nameOfType(type, 'asset');
    recordsOf.set(name, recordsOf.get(name) ?? []);
  }

  const members = [...recordsOf].map(([id, paths]): FamilyMember => {
    const type = known.all.get(id)?.type;
    const lineage = (type ? basesOf(type) : []).map((base, at) => ({
      name: at === 0 ? id : known.shortName({ ...base, args: [] }),
      isForeign: type !== undefined && !isOwn(type),
    }));
    return { id, records: paths, lineage };
  });
  const families = familiesOf(members, isForeign).map((family) =>
    engines.has(family.name) ? { ...family, isForeign: true } : family,
  );

  const classes: Record<string, GameClass> = {};
  // Working out one's fields may add others, which this loop then reaches too.
  for (const [name, { script, managed }] of known.all) {
    const fields = known.fieldsOf(name) ?? [];
    classes[name] = { columns: fields.map(columnOfField), details: { fields, script, managed } };
  }
  const unreadable = source.paths.filter((path) => source.digests.get(path)?.is === 'damaged' && !isForeign(path));
  return {
    project: source.project,
    classes,
    families,
    records,
    unreadable,
    pictures,
    index: { files, classes: Object.fromEntries(known.byKey) },
  };
}

export const unityReader: ProjectReader<UnityDigest, UnityIndex> = {
  version: 2,
  isProject: (names) =>
    names.includes('Assets') &&
    (names.includes('ProjectSettings') || names.includes('Packages') || !names.includes('project.godot')),
  skips: (path) => !/^(?:Assets|Packages|ProjectSettings)(?:\/|$)/.test(path) || /(?:^|\/)\.[^/]*\/?$|~\/?$/.test(path),
  wants: hasDigest,
  async prepare() {
    parse = await loadParser('csharp');
  },
  digest: digestOf,
  describe,
};
