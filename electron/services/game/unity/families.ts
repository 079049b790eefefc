// Which of a Unity game's classes share a table, and which tables are not the game's own.
import { familiesOf, type FamilyMember } from '#shared/storage/classes/families';
import type { CSharpProject, CSharpType } from '#shared/storage/csharp/project';
import type { TypeName } from '#shared/storage/csharp/syntax';
import type { Family } from '#shared/storage/game/model';
import { odinKey } from '#shared/storage/unity/odin';
import { isSerialized } from '#shared/storage/unity/serialized';
import type { ProjectFiles } from '../reader';
import { isConcrete } from './class-fields';
import { fileOfType, type GameClasses, type ClassSources } from './classes';
import type { UnityDigest } from './digest';
import { isEngines } from './origins';

interface Found extends Pick<ClassSources, 'project' | 'sightings' | 'pathOfGuid'> {
  source: ProjectFiles<UnityDigest>;
  known: GameClasses;
  isForeign: (path: string) => boolean;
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

/** Unity's older packages were copied into `Assets`, under any folder's name. */
const enginesNamespace = /^(?:UnityEngine|UnityEditor|UnityStandardAssets|TMPro|Cinemachine)\./;

export function unityFamilies({ source, project, known, sightings, pathOfGuid, isForeign }: Found): Family[] {
  const recordsOf = new Map<string, string[]>();
  /** Classes that are the engine's, or that have no script here and are a library's. */
  const engines = new Set<string>();
  for (const [key, { records, named, outline }] of sightings) {
    if (records.length === 0) continue;
    const [name, script] = [known.nameOfKey(key), pathOfGuid.get(key.split(':')[0] ?? '')];
    recordsOf.set(name, [...(recordsOf.get(name) ?? []), ...records]);
    const isLibrarys = script === undefined ? isEngines(named, outline) : isForeign(script);
    const declared = known.all.get(name)?.type?.declared;
    if (declared ? enginesNamespace.test(declared.id) : isLibrarys) engines.add(name);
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
  const found = familiesOf(members, isForeign);
  const isUsed = ({ classes }: Family): boolean => classes.some((name) => recordsOf.get(name)?.length);
  // A project whose only content is a package's or a sample's is that package's own.
  const hasOwn = found.some((family) => !family.isForeign && !engines.has(family.name) && isUsed(family));
  const isSettings = ({ classes }: Family): boolean => classes.flatMap((name) => recordsOf.get(name) ?? []).length < 2;
  return found.map((family) => ({
    ...family,
    isForeign: engines.has(family.name) || (family.isForeign && (hasOwn || isSettings(family))),
  }));
}
