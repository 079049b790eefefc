import { extensionOf } from '#shared/base/paths';
import { CSharpProject, headingsOf } from '#shared/storage/csharp/project';
import { readCSharp } from '#shared/storage/csharp/read';
import { fromResPath, pathOfUid, type GodotIndex } from '#shared/storage/godot/game';
import { loadParser, type ParseScript } from '../parsers';
import type { ProjectFiles, ProjectReader } from '../reader';
import { CSharpClasses } from './csharp-classes';
import type { DeclaredClass } from './declared';
import { describeGodotProject } from './describe';
import { digestGodotFile, type GodotDigest } from './digest';
import { gdscriptClass } from './gdscript-classes';
import { readGdScript } from './read-script';
import { GdScripts } from './scripts';
import type { GdClass } from './syntax';

const projectFile = 'project.godot';
const digested = new Set(['gd', 'cs', 'tres', 'tscn', 'uid', 'import']);

let parsers: Record<'gdscript' | 'csharp', ParseScript> | undefined;

function parserOf(language: 'gdscript' | 'csharp'): ParseScript {
  if (!parsers) throw new Error('The parsers are used before they are prepared.');
  return parsers[language];
}

/** The last version of each script, so that a change to one has only that one parsed again. */
const parsed = new Map<string, { hash: string; declared: GdClass }>();

type Digests = ReadonlyMap<string, GodotDigest>;
type ReadText = (path: string) => string | undefined;

function gdscriptClasses(digests: Digests, uids: GodotIndex['uids'], readText: ReadText): DeclaredClass[] {
  const { isGodot3 = false, autoloads = [] } = digests.get(`res://${projectFile}`)?.settings ?? {};
  const headings = new Map(
    [...digests].flatMap(([path, { script }]) =>
      script && extensionOf(path) === 'gd' ? [[path, script] as const] : [],
    ),
  );
  const scriptOf = (written: string): string => {
    const path = pathOfUid(uids, written) ?? written;
    if (extensionOf(path) !== 'tscn') return path;
    // An autoload that is a scene has the constants of its root's script.
    const scene = readText(path) ?? '';
    const id = /^script = ExtResource\(\s*("?\w+"?)/m.exec(scene.split(/^\[node /m)[1] ?? '')?.[1];
    return new RegExp(`path="([^"]*)".* id=${id}[\\] ]`).exec(scene)?.[1] ?? path;
  };
  const scripts = new GdScripts({
    headings,
    isGodot3,
    autoloads: new Map(autoloads.map(([name, path]) => [name, scriptOf(path)])),
    pathOfUid: (uid) => pathOfUid(uids, uid),
    parse(path) {
      const { hash = '' } = headings.get(path) ?? {};
      if (parsed.get(path)?.hash !== hash) {
        const source = readText(path);
        if (source === undefined) return undefined;
        parsed.set(path, { hash, declared: readGdScript(source, parserOf('gdscript')) });
      }
      return parsed.get(path)?.declared;
    },
  });
  return scripts.all.map((scope) => gdscriptClass(scope, isGodot3));
}

function csharpClasses(digests: Digests, readText: ReadText): DeclaredClass[] {
  const paths = [...digests.keys()].filter((path) => extensionOf(path) === 'cs');
  const sources = new Map(paths.map((path) => [path, readText(path) ?? '']));
  const headings = paths.map((path) => [path, headingsOf(sources.get(path) ?? '')] as const);
  const project = new CSharpProject(headings, (path) => readCSharp(parserOf('csharp'), sources.get(path) ?? ''));
  const classes = new CSharpClasses(project);
  return [...new Set(classes.resourceScripts())].flatMap((path) => classes.classAt(path) ?? []);
}

/** Every path starts with `res://`. */
export const declaredClassesOf = (digests: Digests, uids: GodotIndex['uids'], readText: ReadText): DeclaredClass[] => [
  ...gdscriptClasses(digests, uids, readText),
  ...csharpClasses(digests, readText),
];

function describe({ project, digests: given, readText }: ProjectFiles<GodotDigest>) {
  const digests = new Map(Array.from(given, ([path, digest]) => [`res://${path.slice(project.length)}`, digest]));
  const textAt: ReadText = (path) => readText(fromResPath({ project }, path));
  const uids: GodotIndex['uids'] = {};
  for (const [path, { uid }] of digests) if (uid !== undefined) uids[path.replace(/\.(?:uid|import)$/, '')] = uid;
  return describeGodotProject({
    project,
    isGodot3: digests.get(`res://${projectFile}`)?.settings?.isGodot3 ?? false,
    uids,
    resources: new Map([...digests].flatMap(([path, { resource }]) => (resource ? [[path, resource] as const] : []))),
    declared: declaredClassesOf(digests, uids, textAt),
  });
}

export const godotReader: ProjectReader<GodotDigest, GodotIndex> = {
  version: 1,
  isProject: (names) => names.includes(projectFile),
  skips: (path, names) => names.includes('.gdignore') || (path !== '' && names.includes(projectFile)),
  wants: (path) => digested.has(extensionOf(path)) || path.endsWith(projectFile),
  async prepare() {
    const [gdscript, csharp] = await Promise.all([loadParser('gdscript'), loadParser('csharp')]);
    parsers = { gdscript, csharp };
  },
  digest: (path, text) => digestGodotFile(path, text ?? '', parserOf('gdscript')),
  describe,
};
