// The little that is kept of each file of a project.
import { createHash } from 'node:crypto';
import { extensionOf } from '#shared/base/paths';
import { lineAt } from '#shared/base/span';
import { engineTypeOf, linkIn, scriptIn, type TresLink } from '#shared/storage/godot/game';
import { readTres } from '#shared/storage/godot/read';
import { attributeOf, referredSection, type Tres, type TresNode, type TresSection } from '#shared/storage/godot/syntax';
import type { ParseScript } from '../parsers';
import { readGdHeading } from './read-script';
import type { GdHeading } from './scripts';

/** What objects of one class hold in one file. */
export interface Sampled {
  type: string;
  script?: TresLink;
  /**
   * For each key, the kinds of value met: the engine's name for a type, `file:` and a file's type, or `sub:` and a
   * place in the file's `classes`. Those of a container's items start with `[`, and those of its keys with `{`.
   */
  keys: Record<string, string[]>;
}

export interface GodotDigest {
  /** Of the file, or of the one that a `.uid` or `.import` file stands beside. */
  uid?: string;
  script?: GdHeading & { hash: string };
  resource?: {
    /** The main object's is the first. */
    classes: Sampled[];
    named?: string;
    isDamaged?: true;
    /** Of its first `#` comment. */
    commentLine?: number;
    atlas?: { file: TresLink; region: number[] };
  };
  settings?: { isGodot3: boolean; autoloads: [name: string, path: string][] };
}

/** Such resources are drawn or baked in Godot's editor, and their keys are its own business. */
export const isEditorMade = (type: string): boolean =>
  /^(?:Animation|Curve|Gradient$|SpriteFrames|TileSet|Theme|Image|Font|Audio|Navigation|Occluder|Visual|Shader(?:Include)?$|GDScript|PackedScene|Skin|BitMap|PortableCompressed|Translation|MeshLibrary|(?:Array|Multi|Immediate)Mesh|Con(?:cave|vex)Polygon|HeightMap)/.test(
    type,
  );

function kindOf(tres: Tres, node: TresNode): string {
  if (node.type === 'word') return /\d/.test(node.value) ? 'wideInt' : 'wideFloat';
  if (node.type === 'dictionary') return tres.source.startsWith('Object', node.start) ? 'Object' : 'Dictionary';
  if (node.type === 'list') {
    const isEncoded = node.name === 'PackedByteArray' && tres.source[node.inside.start] === '"';
    return isEncoded ? 'Object' : node.name || 'Array';
  }
  if (node.type !== 'scalar' || node.value === null) return 'null';
  if (typeof node.value === 'string')
    return tres.source[node.start] === '&' ? 'StringName' : node.value.includes('\n') ? 'lines' : 'String';
  return typeof node.value === 'boolean'
    ? 'bool'
    : /[.e]/.test(tres.source.slice(node.start, node.end))
      ? 'float'
      : 'int';
}

function sampleClasses(tres: Tres): Sampled[] {
  const classes = new Map<string, Omit<Sampled, 'keys'> & { at: number; keys: Map<string, Set<string>> }>();
  const classOf = (section: TresSection) => {
    const [type, script] = [engineTypeOf(tres, section), scriptIn(tres, section)];
    const id = script?.path ?? type;
    const found = classes.get(id) ?? { type, script, at: classes.size, keys: new Map<string, Set<string>>() };
    classes.set(id, found);
    return found;
  };
  function note(kinds: Set<string>, node: TresNode, prefix: string): void {
    const target = referredSection(tres, node);
    if (target) {
      kinds.add(
        prefix + (target.tag === 'sub_resource' ? `sub:${classOf(target).at}` : `file:${attributeOf(target, 'type')}`),
      );
      return;
    }
    kinds.add(prefix + kindOf(tres, node));
    if (node.type === 'list' && node.name === '') for (const item of node.items) note(kinds, item, `${prefix}[`);
    for (const [key, value] of node.type === 'dictionary' ? node.entries : []) {
      note(kinds, key, `${prefix}{`);
      note(kinds, value, `${prefix}[`);
    }
  }
  for (const section of [tres.main, ...tres.SubResource.values()]) {
    const { keys } = classOf(section);
    for (const [key, { value }] of section.properties) {
      if (key === 'script' || key.startsWith('metadata/') || key === '__meta__') continue;
      const kinds = keys.get(key) ?? new Set();
      keys.set(key, kinds);
      note(kinds, value, '');
    }
  }
  return Array.from(classes.values(), ({ type, script, keys }) => ({
    type,
    script,
    keys: Object.fromEntries(Array.from(keys, ([key, kinds]) => [key, [...kinds].sort()])),
  }));
}

function atlasIn(tres: Tres): NonNullable<GodotDigest['resource']>['atlas'] {
  const [sheet, region] = ['atlas', 'region'].map((key) => tres.main.properties.get(key)?.value);
  const file = referredSection(tres, sheet);
  if (engineTypeOf(tres, tres.main) !== 'AtlasTexture' || file?.tag !== 'ext_resource') return undefined;
  const parts = region?.type === 'list' ? region.items : [];
  return { file: linkIn(file), region: parts.map((part) => (part.type === 'scalar' ? Number(part.value) : 0)) };
}

const attributeIn = (heading: string, name: string): string | undefined =>
  new RegExp(`\\b${name}\\s*=\\s*"([^"]*)"`).exec(heading)?.[1];

/** The class of a damaged file can mostly be told from its headings and the line that names its script. */
function remainsOf(source: string): Sampled[] {
  const headings = source.match(/^\uFEFF?\[(?:gd|ext)_resource .*\]\s*$/gm) ?? [];
  const script = /^\[resource\][^]*?^(script = ExtResource\(.*\))/m.exec(source)?.[1];
  const [first = '', ...others] = headings;
  const reading = readTres(
    [first, ...others.filter((line) => line.includes('[ext_')), '[resource]', script].join('\n'),
  );
  return script !== undefined && 'tres' in reading ? sampleClasses(reading.tres) : [];
}

function digestResource(source: string): GodotDigest {
  const heading = /^\s*\[gd_resource\b.*/m.exec(source.slice(0, 1000))?.[0] ?? '';
  const [type = 'Resource', named, uid] = ['type', 'script_class', 'uid'].map((name) => attributeIn(heading, name));
  if (isEditorMade(type) && named === undefined) return { uid, resource: { classes: [{ type, keys: {} }] } };
  const reading = readTres(source);
  if ('fault' in reading) return { uid, resource: { classes: remainsOf(source), named, isDamaged: true } };
  const { tres } = reading;
  const commentLine = tres.hashComments[0] === undefined ? undefined : lineAt(source, tres.hashComments[0]);
  return { uid, resource: { classes: sampleClasses(tres), named, atlas: atlasIn(tres), commentLine } };
}

function digestSettings(source: string): GodotDigest {
  const autoloads = /^\[autoload\]([^]*?)(?:^\[|(?![^]))/m.exec(source)?.[1] ?? '';
  return {
    settings: {
      isGodot3: /^config_version=[1-4]\b/m.test(source),
      autoloads: Array.from(autoloads.matchAll(/^(.+?)\s*=\s*"\*?(.*)"/gm), ([, name = '', path = '']) => [name, path]),
    },
  };
}

export function digestGodotFile(path: string, source: string, parse: ParseScript): GodotDigest {
  const hash = (): string => createHash('sha1').update(source).digest('base64');
  switch (extensionOf(path)) {
    case 'gd':
      return { script: { ...readGdHeading(source, parse), hash: hash() } };
    case 'cs':
      return { script: { hash: hash() } };
    case 'tres':
      return digestResource(source);
    case 'godot':
      return digestSettings(source);
    case 'tscn':
      return { uid: attributeIn(/^.*/.exec(source)?.[0] ?? '', 'uid') };
    default:
      return { uid: /^(?:uid=")?(uid:\/\/\w+)/m.exec(source)?.[1] };
  }
}
