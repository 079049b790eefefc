// A project's classes, and what its files hold of each. Every path starts with `res://`.
import { fileStem } from '#shared/base/paths';
import { linkTarget, type GodotIndex } from '#shared/storage/godot/game';
import { engineType, type DeclaredClass, type DeclaredField } from './declared';
import { isEditorMade, type GodotDigest, type Sampled } from './digest';
import { type Kinds } from './settle-types';

/** All else that the engine's classes hold is known from files only, and so without its default. */
const atlasFields: DeclaredField[] = Object.entries({ atlas: 'Texture2D', region: 'Rect2' }).map(([key, type]) => ({
  key,
  owner: 'AtlasTexture',
  type: engineType(type),
  isExported: true,
}));

export class KnownClasses {
  readonly byName = new Map<string, DeclaredClass>();
  private readonly byScript = new Map<string, DeclaredClass>();
  private readonly heirs = new Map<string, DeclaredClass[]>();
  private readonly readings = new Map<string, ReturnType<DeclaredClass['read']>>();
  /** By class, and then by key. */
  readonly samples = new Map<string, Map<string, Set<string>>>();
  /** The engine's type of each class that files hold. */
  readonly types = new Map<string, string>();
  readonly inline = new Set<string>();
  readonly recordsOf = new Map<string, string[]>();
  private readonly keysMet = new Map<string, boolean>();

  constructor(
    declared: readonly DeclaredClass[],
    private readonly uids: GodotIndex['uids'],
  ) {
    for (const each of declared) this.add(each);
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

  read(declared: DeclaredClass) {
    const reading = this.readings.get(declared.name) ?? declared.read();
    this.readings.set(declared.name, reading);
    return reading;
  }

  /** A class with no readable script has only what its files hold. */
  classOf({ type, script }: Sampled, named: string | undefined, holder: string): DeclaredClass {
    const path = script && linkTarget(this.uids, script, holder);
    const known = path === undefined ? this.byName.get(type) : this.byScript.get(path);
    // An empty or a compiled script extends nothing.
    if (known && (known.type !== 'RefCounted' || known.globalName !== undefined)) return known;
    const name = path === undefined ? type : (named ?? fileStem(path.replace(/::.*/, '')));
    const read = () => ({ fields: name === 'AtlasTexture' ? atlasFields : [], isOpen: true, isAbstract: false });
    return this.add({ name, globalName: named, script: path, lineage: [{ name, script: path }], read });
  }

  /** Returns the class of the record that the file is, if it is one. */
  note(path: string, { classes, named }: NonNullable<GodotDigest['resource']>): string | undefined {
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
    const name = main && (main.script || !isEditorMade(main.type)) ? names[0] : undefined;
    if (name !== undefined && !this.recordsOf.get(name)?.push(path)) this.recordsOf.set(name, [path]);
    return name;
  }

  isResource({ name, type }: DeclaredClass): boolean {
    return type === 'Resource' || this.types.has(name);
  }

  /** Those that can be made and are the class or come from it. Undefined if no script declares it. */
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
  kindsIn(owner: string, key: string): Kinds {
    const names = [owner, ...(this.heirs.get(owner) ?? []).map(({ name }) => name)];
    return [...new Set(names.flatMap((name) => [...(this.samples.get(name)?.get(key) ?? [])]))];
  }

  hasKey(owner: string, key: string): boolean {
    const id = `${owner} ${key}`;
    const found = this.keysMet.get(id) ?? this.kindsIn(owner, key).length > 0;
    this.keysMet.set(id, found);
    return found;
  }
}
