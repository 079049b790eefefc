// The classes that a Unity game's records need, each under a name of its own.
import { posix } from 'node:path';
import { fileStem } from '#shared/base/paths';
import { fullNameOf, typeOfDeclared, type CSharpProject, type CSharpType } from '#shared/storage/csharp/project';
import type { UnityClass, UnityField, UnityFile } from '#shared/storage/unity/game';
import { isComponent } from '#shared/storage/unity/links';
import { managedKey, noScript } from '#shared/storage/unity/objects';
import { ClassFields, type ClassRegistry } from './class-fields';
import { inferredFields } from './inferred';
import type { ValueOutline } from './outline';

/** What the assets show of one class. */
export interface Sighting {
  outline: ValueOutline;
  records: string[];
  /** `m_EditorClassIdentifier` */
  named: string;
  managed?: UnityClass['managed'];
}

export interface ClassSources {
  project: CSharpProject;
  /** By `scriptKey` or `managedKey`. */
  sightings: ReadonlyMap<string, Sighting>;
  pathOfGuid: ReadonlyMap<string, string>;
  files: Readonly<Record<string, UnityFile>>;
  assemblyOf(script: string): string;
}

export interface KnownClass extends Omit<UnityClass, 'fields'> {
  type?: CSharpType;
  keys: string[];
  fields?: UnityField[];
  isStarted?: boolean;
}

const scriptId = '11500000';
export const fileOfType = ({ declared }: CSharpType): string => declared?.parts[0].file ?? '';

/** `Assembly-CSharp::Game.Card` and `Assembly-CSharp:Game:Card` are both `Game.Card`. */
const idInIdentifier = (named: string): string =>
  named.split(':').slice(1).filter(Boolean).join('.').replaceAll('/', '.');

export class GameClasses implements ClassRegistry {
  readonly all = new Map<string, KnownClass>();
  readonly byKey = new Map<string, string>();
  readonly fields: ClassFields;
  private prefabs?: [string, UnityFile][];
  private readonly byType = new Map<string, string>();

  constructor(private readonly around: ClassSources) {
    this.fields = new ClassFields(around.project, this);
  }

  /** The class that Unity takes a script to be. */
  typeOfScript(path: string): CSharpType | undefined {
    const classes = this.around.project.typesIn(path).filter(({ declared }) => {
      const { is, outer, parameters } = declared?.parts[0] ?? {};
      return is === 'class' && outer?.length === 0 && parameters?.length === 0;
    });
    const isEngineObject = (type: CSharpType): boolean => !this.around.project.lineage(type).at(-1)?.declared;
    return classes.find(({ name }) => name === fileStem(path)) ?? classes.find(isEngineObject);
  }

  guidOf(type: CSharpType): string | undefined {
    const files = (type.declared?.parts ?? [])
      .map(({ file }) => file)
      .filter((file) => this.typeOfScript(file)?.declared?.id === type.declared?.id);
    const guids = (
      files.some((file) => fileStem(file) === type.name) ? files.filter((file) => fileStem(file) === type.name) : files
    ).map((file) => this.around.files[file]?.guid);
    return guids.find((guid) => this.around.sightings.has(`${guid}:${scriptId}`)) ?? guids[0];
  }

  hasRecords(type: CSharpType): boolean {
    return [type, ...this.around.project.descendantsOf(type)].some((each) =>
      this.around.sightings.has(`${this.guidOf(each)}:${scriptId}`),
    );
  }

  prefabsWith(wants: readonly string[]): string[] {
    this.prefabs ??= Object.entries(this.around.files).filter(([path]) => path.endsWith('.prefab'));
    return this.prefabs.flatMap(([path, { parts = {} }]) =>
      Object.keys(parts).some((part) => wants.some((name) => isComponent(part, name))) ? path : [],
    );
  }

  private add(wanted: string, known: KnownClass): string {
    let name = wanted;
    for (let count = 2; this.all.has(name) || name in Object.prototype; count++) name = `${wanted}${count}`;
    this.all.set(name, known);
    return name;
  }

  private keyed(name: string, key: string): string {
    if (!this.byKey.has(key)) this.all.get(name)?.keys.push(key);
    if (!this.byKey.has(key)) this.byKey.set(key, name);
    return name;
  }

  /** With its namespace only where another class has its name. */
  shortName(type: CSharpType): string {
    const name = this.around.project.hasNamesake(type) ? fullNameOf({ ...type, args: [] }) : type.name;
    return type.args.length > 0 ? `${name}<${type.args.map((arg) => this.shortName(arg)).join(',')}>` : name;
  }

  nameOfType(type: CSharpType, as: 'asset' | 'managed'): string {
    const id = `${fileOfType(type)}:${fullNameOf(type)}`;
    const known = this.byType.get(id);
    if (known !== undefined) return known;
    const { namespace: ns = '', outer = [] } = type.declared?.parts[0] ?? {};
    const guid = as === 'asset' ? this.guidOf(type) : undefined;
    const managed =
      as === 'managed'
        ? { class: [...outer, type.name].join('/'), ns, asm: this.around.assemblyOf(fileOfType(type)) }
        : undefined;
    const name = this.add(this.shortName(type), {
      type,
      keys: [],
      managed,
      ...(guid && { script: { fileID: scriptId, guid } }),
    });
    this.byType.set(id, name);
    return managed
      ? this.keyed(name, managedKey(ns, managed.class))
      : guid
        ? this.keyed(name, `${guid}:${scriptId}`)
        : name;
  }

  readonly nameOfKey = (key: string): string => {
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    const { project, sightings, pathOfGuid } = this.around;
    const { managed, named = '', records = [] } = sightings.get(key) ?? {};
    const [guid = '', fileID = ''] = key.split(':');
    const path = managed ? undefined : pathOfGuid.get(guid);
    const id = managed ? key.replaceAll('/', '.') : idInIdentifier(guid === noScript ? key.slice(2) : named);
    const declared = path === undefined ? project.find(id) : undefined;
    const type = declared ? typeOfDeclared(declared) : path?.endsWith('.cs') ? this.typeOfScript(path) : undefined;
    const script = managed || guid === noScript ? undefined : { fileID, guid };
    const name = type
      ? this.nameOfType(type, managed ? 'managed' : 'asset')
      : this.add(id.replace(/\[.*/, '').split('.').at(-1) || nameFromFiles(path, records, this.all), {
          keys: [],
          managed,
        });
    const added = this.all.get(name);
    if (added) added.script ??= script;
    return this.keyed(name, key);
  };

  fieldsOf(name: string): UnityField[] | undefined {
    const known = this.all.get(name);
    if (!known || known.isStarted) return known?.fields;
    known.isStarted = true;
    const outline = known.keys.map((key) => this.around.sightings.get(key)?.outline).find(Boolean);
    known.fields = known.type ? this.fields.of(known.type, outline) : inferredFields(outline, this.nameOfKey);
    return known.fields;
  }
}

/** The script's name, or else that of the folder that holds all its records, or of the first of them. */
function nameFromFiles(
  script: string | undefined,
  records: readonly string[],
  taken: ReadonlyMap<string, unknown>,
): string {
  if (script?.endsWith('.cs')) return fileStem(script);
  const [first = 'Object'] = records;
  let folder = posix.dirname(first);
  while (folder !== '.' && !records.every((path) => path.startsWith(`${folder}/`))) folder = posix.dirname(folder);
  const name = posix.basename(folder);
  return records.length > 1 && !['.', 'Assets'].includes(name) && !taken.has(name) ? name : fileStem(first);
}
