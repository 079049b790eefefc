// Whose a file is, which assembly a script is compiled into, and which symbols it is compiled with.
import type { IsDefined } from '#shared/storage/csharp/directives';
import type { ProjectFiles } from '../reader';
import type { UnityDigest } from './digest';
import type { ValueOutline } from './outline';

type Files = ProjectFiles<UnityDigest>;

const foldersOf = (path: string): string[] =>
  [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)).toReversed();

/** Where Unity and the Asset Store put things, and where teams keep what is not theirs. */
const foreignFolder =
  /^(?:Packages|ProjectSettings)\/|\/(?:Plugins?|(?:[^/]*[ ._])?(?:Third|3rd)[ _-]?Party[^/]*|Externals?|Vendors?|Standard Assets|Asset ?Store[^/]*|TextMesh Pro|Samples|Demos?|Examples?|Demigiant|Sirenix|Photon|JMO Assets|TutorialInfo|StarterAssets|AddressableAssetsData|Adaptive Performance|ProBuilder Data|XRI?|Editor)\/|(?:^|\/)Readme\.(?:asset|cs)$/i;

export function foreignFilesIn({ project, paths }: Files): (path: string) => boolean {
  const packages = new Set(paths.flatMap((path) => (path.endsWith('/package.json') ? (foldersOf(path)[0] ?? []) : [])));
  for (const own of [project, `${project}Assets/`]) packages.delete(own);
  return (path) =>
    path.endsWith('.dll') ||
    foreignFolder.test(path.slice(project.length)) ||
    foldersOf(path).some((folder) => packages.has(folder));
}

/** Keys of TextMesh Pro's fonts and gradients, and of the render pipelines' settings. */
const engineMarks = ['materialHashCode', 'bottomRight', 'lightLayerName0'];

/** For a class whose script is not in the project: whether its files look like those of Unity's own packages. */
export function isEngines(named: string, outline: ValueOutline | undefined): boolean {
  if (named !== '') return named.startsWith('Unity');
  const keys = Object.keys(outline?.fields ?? {});
  const isProfile = /^(?:components|settings|shaders,textures)$/.test(keys.join());
  return (
    isProfile ||
    keys.some((key) => engineMarks.includes(key)) ||
    2 * keys.filter((key) => key.startsWith('m_')).length > keys.length
  );
}

export function assembliesIn({ digests }: Files, pathOfGuid: ReadonlyMap<string, string>): (script: string) => string {
  const byFolder = new Map<string | undefined, string | undefined>();
  for (const [path, digest] of digests) {
    if (digest.is !== 'assembly') continue;
    const { name, reference } = digest;
    const named = digests.get(pathOfGuid.get(reference?.replace('GUID:', '') ?? '') ?? '');
    byFolder.set(foldersOf(path)[0], name ?? (named?.is === 'assembly' ? named.name : reference));
  }
  return (script) =>
    foldersOf(script)
      .map((folder) => byFolder.get(folder))
      .find(Boolean) ??
    `Assembly-CSharp${script.includes('/Editor/') ? '-Editor' : ''}${/(?:^|\/)Assets\/(?:Plugins|Standard Assets)\//.test(script) ? '-firstpass' : ''}`;
}

/** As in the editor, which is what saves assets. `key` changes when they do. */
export function symbolsIn({ digests }: Files): { key: string; isDefined: IsDefined } {
  const settings = [...digests.values()].filter((digest) => digest.is === 'settings');
  const own = settings.flatMap(({ symbols }) => symbols ?? []);
  const version = settings.find((each) => each.version)?.version ?? '';
  const [year = Infinity, release = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  const defined = new Set([
    ...own,
    'UNITY_EDITOR',
    'UNITY_EDITOR_WIN',
    'UNITY_STANDALONE',
    'UNITY_STANDALONE_WIN',
    'DEBUG',
    `UNITY_${year}`,
    `UNITY_${year}_${release}`,
  ]);
  function isDefined(symbol: string): boolean {
    const [, since, sinceRelease] = /^UNITY_(\d+)_(\d+)_OR_NEWER$/.exec(symbol)?.map(Number) ?? [];
    return since === undefined
      ? defined.has(symbol)
      : year > since || (year === since && release >= (sinceRelease ?? 0));
  }
  return { key: [version, ...own].join(), isDefined };
}
