// A project's classes and records, from its scripts and the digests of its files.
import type { Json } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { fileStem } from '#shared/base/paths';
import { text } from '#shared/base/text';
import { isUsableKey, type Column } from '#shared/schema/column';
import { familiesOf } from '#shared/storage/classes/families';
import { columnOfField, zeroOf, type FieldType } from '#shared/storage/classes/fields';
import type { GameClass, GameRecord } from '#shared/storage/game/model';
import { structs } from '#shared/storage/godot/built-in-types';
import {
  fromResPath,
  linkTarget,
  type GodotClass,
  type GodotGame,
  type GodotIndex,
  type TresField,
  type TresType,
} from '#shared/storage/godot/game';
import { nodeOfNotation } from '#shared/storage/godot/read';
import { ValueReader } from '#shared/storage/godot/read-values';
import { engineType, type DeclaredClass, type DeclaredField } from './declared';
import { isEditorMade, type GodotDigest, type Sampled } from './digest';
import { settleType, typeOfKinds, whyOpaque, type Kinds, type KnownClasses } from './settle-types';

/** Every path starts with `res://`. */
export interface GodotProject {
  project: string;
  isGodot3: boolean;
  uids: GodotIndex['uids'];
  resources: ReadonlyMap<string, NonNullable<GodotDigest['resource']>>;
  /** The classes of scripts, which need not be resources. */
  declared: readonly DeclaredClass[];
}

const unknownDefault = text(
  'Empty means that the file leaves it to the game.',
  '비어 있으면 파일에 값이 없어 게임이 정합니다.',
);

const isPlugIn = (path: string | undefined): boolean => path === undefined || path.startsWith('res://addons/');

/** All else that the engine's classes hold is known from files only, and so without its default. */
const atlasFields: DeclaredField[] = Object.entries({ atlas: 'Texture2D', region: 'Rect2' }).map(([key, type]) => ({
  key,
  owner: 'AtlasTexture',
  type: engineType(type),
  isExported: true,
}));

function zeroIn(type: TresType): Json {
  if (type.is === 'color' || type.is === 'vector') return structs.get(type.is === 'vector' ? type.as : 'Color') ?? [];
  return type.is === 'enum' && type.as ? '' : zeroOf(type);
}

/** A key is shown as it is written, unless it is a choice or a file. */
function columnTypeOf(type: TresType): FieldType {
  if (type.is === 'list') return { ...type, of: columnTypeOf(type.of) };
  if (type.is !== 'dictionary') return type;
  const keys = ['enum', 'whole', 'decimal', 'file'].includes(type.keys.is) ? type.keys : { is: 'text' as const };
  return { ...type, keys, of: columnTypeOf(type.of) };
}

const classesIn = (type: TresType): string[] =>
  type.is === 'object' ? type.classes : type.is === 'list' || type.is === 'dictionary' ? classesIn(type.of) : [];

class Description implements KnownClasses {
  private readonly byName = new Map<string, DeclaredClass>();
  private readonly byScript = new Map<string, DeclaredClass>();
  private readonly heirs = new Map<string, DeclaredClass[]>();
  private readonly readings = new Map<string, ReturnType<DeclaredClass['read']>>();
  /** By class, and then by key. */
  private readonly samples = new Map<string, Map<string, Set<string>>>();
  /** The engine's type of each class that files hold. */
  private readonly types = new Map<string, string>();
  private readonly inline = new Set<string>();
  private readonly recordsOf = new Map<string, string[]>();
  private readonly settled = new Map<string, TresType>();
  private readonly classes = new Map<string, GameClass>();
  private readonly game: GodotGame & { classes: Record<string, GameClass> };

  constructor(private readonly source: GodotProject) {
    const { project, isGodot3, uids } = source;
    const index = { isGodot3, uids, scripts: {}, types: {} };
    this.game = { project, classes: {}, families: [], records: {}, unreadable: [], index };
    for (const declared of source.declared) this.add(declared);
  }

  private add(declared: DeclaredClass): DeclaredClass {
    const { name, script, lineage } = declared;
    if (this.byName.has(name)) {
      const own = { name: script?.slice('res://'.length) ?? `${name} (Godot)`, script };
      return this.byName.get(own.name) ?? this.add({ ...declared, ...own, lineage: [own, ...lineage.slice(1)] });
    }
    this.byName.set(name, declared);
    if (script !== undefined) this.byScript.set(script, declared);
    for (const base of script === undefined ? [] : lineage)
      if (!this.heirs.get(base.name)?.push(declared)) this.heirs.set(base.name, [declared]);
    return declared;
  }

  private read(declared: DeclaredClass) {
    const reading = this.readings.get(declared.name) ?? declared.read();
    this.readings.set(declared.name, reading);
    return reading;
  }

  /** A class with no readable script has only what its files hold. */
  private classOf({ type, script }: Sampled, named: string | undefined, holder: string): DeclaredClass {
    const path = script && linkTarget(this.source.uids, script, holder);
    const known = path === undefined ? this.byName.get(type) : this.byScript.get(path);
    // An empty or a compiled script extends nothing.
    if (known && (known.type !== 'RefCounted' || known.globalName !== undefined)) return known;
    const name = path === undefined ? type : (named ?? fileStem(path.replace(/::.*/, '')));
    const read = () => ({ fields: name === 'AtlasTexture' ? atlasFields : [], isOpen: true, isAbstract: false });
    return this.add({ name, globalName: named, script: path, lineage: [{ name, script: path }], read });
  }

  private note(path: string, { classes, named }: NonNullable<GodotDigest['resource']>): string | undefined {
    const names = classes.map((sampled, at) => this.classOf(sampled, at === 0 ? named : undefined, path).name);
    for (const [at, { type, keys }] of classes.entries()) {
      const name = names[at] ?? '';
      const samples = this.samples.get(name) ?? new Map<string, Set<string>>();
      this.samples.set(name, samples);
      this.types.set(name, type);
      if (at > 0) this.inline.add(name);
      for (const key in keys) {
        const kinds = samples.get(key) ?? new Set();
        samples.set(key, kinds);
        for (const kind of keys[key] ?? [])
          kinds.add(kind.includes('sub:') ? kind.replace(/\d+$/, (place) => names[Number(place)] ?? '') : kind);
      }
    }
    const [main] = classes;
    if (main && main.type !== 'Resource') this.game.index.types[path] = main.type;
    return main && (main.script || !isEditorMade(main.type)) ? names[0] : undefined;
  }

  private isResource({ name, type }: DeclaredClass): boolean {
    return type === 'Resource' || this.types.has(name);
  }

  kindsOf(name: string): string[] | undefined {
    // An inner class has no script that a file could name.
    if (name.includes('.') && !this.byName.has(name)) return [];
    return this.heirs
      .get(name)
      ?.filter((each) => this.types.has(each.name) || (this.isResource(each) && !this.read(each).isAbstract))
      .map((each) => each.name)
      .sort((a, b) => Number(b === name) - Number(a === name));
  }

  scriptOf(name: string): string | undefined {
    return this.byName.get(name)?.script;
  }

  hasRecords(name: string): boolean {
    return this.recordsOf.has(name);
  }

  /** What the files of a class and of its subclasses hold under a key. */
  private kindsIn(owner: string, key: string): Kinds {
    const names = [owner, ...(this.heirs.get(owner) ?? []).map(({ name }) => name)];
    return [...new Set(names.flatMap((name) => [...(this.samples.get(name)?.get(key) ?? [])]))];
  }

  private typeOf({ owner, key, type, start }: DeclaredField): TresType {
    const id = `${owner} ${key}`;
    if (!this.settled.has(id)) {
      const made = Array.from(
        start?.matchAll(/^(?:\[?)New\("([^"]+)"\)/g) ?? [],
        ([all, name]) => `${all.startsWith('[') ? '[' : ''}sub:${name}`,
      );
      const endless = /^(?:-?inf|nan)$/.test(start ?? '') ? ['wideFloat'] : [];
      this.settled.set(id, settleType(type, [...this.kindsIn(owner, key), ...made, ...endless], this));
    }
    return this.settled.get(id) ?? { is: 'any' };
  }

  private startOf({ start }: DeclaredField, type: TresType): Json {
    if (start === null) return null;
    if (start === undefined) return zeroIn(type);
    for (const [, name = ''] of start.matchAll(/New\("([^"]+)"\)/g)) this.describeClass(name);
    const { tres, node } = nodeOfNotation(start) ?? {};
    return tres && node ? (new ValueReader(tres, 'res://', this.game).value(node, type) ?? zeroIn(type)) : null;
  }

  private fieldsOf(declared: DeclaredClass, isMadeInEditor: boolean): DeclaredField[] {
    const { fields, isOpen } = this.read(declared);
    const all = fields.filter(({ isExported, owner, key }) => isExported || this.hasKey(owner, key));
    if (!isOpen && declared.type === 'Resource') return all;
    const undeclared = [...(this.samples.get(declared.name) ?? [])].flatMap(([key, kinds]): DeclaredField | [] => {
      if (all.some((field) => field.key === key) || /^resource_(?:name|local_to_scene|path)$/.test(key)) return [];
      const type = isMadeInEditor ? { is: 'opaque' as const, reason: whyOpaque.editorMade } : typeOfKinds([...kinds]);
      return { key, owner: declared.name, type, start: null, isExported: true };
    });
    return [...all, ...undeclared];
  }

  private hasKey(owner: string, key: string): boolean {
    const id = `${owner} ${key}`;
    const found = this.keysMet.get(id) ?? this.kindsIn(owner, key).length > 0;
    this.keysMet.set(id, found);
    return found;
  }

  private readonly keysMet = new Map<string, boolean>();

  private describeField(declared: DeclaredField): [TresField, Column] {
    const { key, help, group, isExplicit } = declared;
    const settled = this.typeOf(declared);
    const start = this.startOf(declared, settled);
    // A choice of words starts empty unless the script says otherwise.
    const lacksStart =
      settled.is === 'enum' &&
      settled.as &&
      typeof start === 'string' &&
      !settled.members.some(({ name }) => name === start);
    const type = lacksStart
      ? { ...settled, members: [{ name: start, value: -1, label: start || '—' }, ...settled.members] }
      : settled;
    const isPlain =
      typeof declared.start === 'string' && typeof start === 'object' && !/(?:New|Resource)\("/.test(declared.start);
    const written = isPlain && JSON.stringify(type).includes('"any"') ? (declared.start ?? undefined) : undefined;
    const column = columnOfField({ key, type: columnTypeOf(type), default: start, help, group });
    const unknown = declared.start === null && { nullable: true, default: null, help: column.help ?? unknownDefault };
    return [
      { key, type, start, written, isExplicit: isExplicit || undefined },
      { ...column, ...unknown },
    ];
  }

  private describeClass(name: string): void {
    const declared = this.byName.get(name) ?? this.classOf({ type: name, keys: {} }, undefined, '');
    if (this.classes.has(name)) return;
    this.classes.set(name, { columns: [] });
    const { script, globalName } = declared;
    const type = this.types.get(name) ?? declared.type ?? name;
    const isMadeInEditor = script === undefined && isEditorMade(type);
    const usable = this.fieldsOf(declared, isMadeInEditor).filter(({ key }) => isUsableKey(key));
    const described = usable.slice(0, limits.columns).map((field) => this.describeField(field));
    const fields = described.map(([field]) => field);
    const details: GodotClass = {
      type,
      script,
      globalName,
      isMadeInEditor: isMadeInEditor || script?.includes('::'),
      fields,
    };
    this.game.classes[name] = { columns: described.map(([, column]) => column), details };
    if (script !== undefined) this.game.index.scripts[script] = name;
    for (const field of fields) for (const inner of classesIn(field.type)) this.describeClass(inner);
  }

  describe(): GodotGame {
    const { resources, uids } = this.source;
    const [records, unreadable]: [Record<string, GameRecord>, string[]] = [{}, []];
    const pictures: Record<string, { file: string; region?: [number, number, number, number] }> = {};
    for (const [path, resource] of resources) {
      const name = this.note(path, resource);
      const own = fromResPath(this.game, path);
      if (name !== undefined) {
        records[own] = { class: name, uid: uids[path] };
        if (!this.recordsOf.get(name)?.push(path)) this.recordsOf.set(name, [path]);
      } else if (resource.isDamaged) unreadable.push(own);
      if (resource.atlas) {
        const {
          file,
          region: [x = 0, y = 0, width = 0, height = 0],
        } = resource.atlas;
        const sheet = fromResPath(this.game, linkTarget(uids, file, path));
        pictures[own] = { file: sheet, region: width > 0 && height > 0 ? [x, y, width, height] : undefined };
      }
    }
    const members = [...this.byName.values()]
      .filter((each) => this.hasRecords(each.name) || (each.script !== undefined && this.isResource(each)))
      .map(({ name, lineage }) => ({
        id: name,
        lineage: lineage.map((each) => ({ name: each.name, isForeign: isPlugIn(each.script) })),
        records: this.recordsOf.get(name) ?? [],
      }));
    const families = familiesOf(members, isPlugIn).flatMap((family) => {
      // The engine's own classes are its styles and materials, wherever their files lie.
      const isForeign = family.isForeign === true || this.scriptOf(family.classes[0] ?? '') === undefined;
      // With no file yet, only a class of the game's own that holds data and stands in no other file is worth a table.
      const isUsed = family.classes.some((name) => this.hasRecords(name));
      if (!isUsed && (family.isForeign || family.classes.some((name) => this.inline.has(name)))) return [];
      const classes = family.classes.filter((name) => this.hasRecords(name) || this.kindsOf(name)?.includes(name));
      for (const name of classes) this.describeClass(name);
      return isUsed || classes.some((name) => this.game.classes[name]?.columns.length)
        ? { ...family, classes, isForeign }
        : [];
    });
    for (const name of this.inline) this.describeClass(name);
    return { ...this.game, families, records, unreadable, pictures };
  }
}

export const describeGodotProject = (project: GodotProject): GodotGame => new Description(project).describe();
