// A project's classes and records, from its scripts and the digests of its files.
import type { Json } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { text } from '#shared/base/text';
import { isUsableKey, type Column } from '#shared/schema/column';
import { familiesOf } from '#shared/storage/classes/families';
import { columnOfScriptField, zeroOf, type FieldType } from '#shared/storage/classes/fields';
import { gameMessages } from '#shared/storage/game/messages';
import type { GameClass, GameDoubt, GameRecord } from '#shared/storage/game/model';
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
import { tresText } from '#shared/storage/godot/messages';
import { nodeOfNotation } from '#shared/storage/godot/read';
import { TresValueReader } from '#shared/storage/godot/read-values';
import { type DeclaredClass, type DeclaredField } from './declared';
import { isEditorMade, type GodotDigest } from './digest';
import { KnownClasses } from './known-classes';
import { settleType, typeOfKinds, whyOpaque } from './settle-types';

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

class Description {
  private readonly known: KnownClasses;
  private readonly settled = new Map<string, TresType>();
  /** Begun, so that a class that holds itself is described once. */
  private readonly begun = new Set<string>();
  private readonly doubts: GameDoubt[] = [];
  private readonly game: GodotGame & { classes: Record<string, GameClass> };

  constructor(private readonly source: GodotProject) {
    const { project, isGodot3, uids } = source;
    const index = { isGodot3, uids, scripts: {}, types: {} };
    this.game = { project, classes: {}, families: [], records: {}, unreadable: [], doubts: this.doubts, index };
    this.known = new KnownClasses(source.declared, uids);
  }

  private typeOf({ owner, key, type, start }: DeclaredField): TresType {
    const id = `${owner} ${key}`;
    if (!this.settled.has(id)) {
      const made = Array.from(
        start?.matchAll(/^(?:\[?)New\("([^"]+)"\)/g) ?? [],
        ([all, name]) => `${all.startsWith('[') ? '[' : ''}sub:${name}`,
      );
      const endless = /^(?:-?inf|nan)$/.test(start ?? '') ? ['wideFloat'] : [];
      this.settled.set(id, settleType(type, [...this.known.kindsIn(owner, key), ...made, ...endless], this.known));
    }
    return this.settled.get(id) ?? { is: 'any' };
  }

  private startOf({ start }: DeclaredField, type: TresType): Json {
    if (start === null) return null;
    if (start === undefined) return zeroIn(type);
    for (const [, name = ''] of start.matchAll(/New\("([^"]+)"\)/g)) this.describeClass(name);
    const { tres, node } = nodeOfNotation(start) ?? {};
    return tres && node ? (new TresValueReader(tres, 'res://', this.game).value(node, type) ?? zeroIn(type)) : null;
  }

  private fieldsOf(declared: DeclaredClass, isMadeInEditor: boolean): DeclaredField[] {
    const { fields, isOpen } = this.known.read(declared);
    const all = fields.filter(({ isExported, owner, key }) => isExported || this.known.hasKey(owner, key));
    if (!isOpen && declared.type === 'Resource') return all;
    const undeclared = [...(this.known.samples.get(declared.name) ?? [])].flatMap(
      ([key, kinds]): DeclaredField | [] => {
        if (all.some((field) => field.key === key) || /^resource_(?:name|local_to_scene|path)$/.test(key)) return [];
        const type = isMadeInEditor ? { is: 'opaque' as const, reason: whyOpaque.editorMade } : typeOfKinds([...kinds]);
        return { key, owner: declared.name, type, start: null, isExported: true };
      },
    );
    return [...all, ...undeclared];
  }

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
    const column = columnOfScriptField({ key, type: columnTypeOf(type), default: start, help, group });
    const unknown = declared.start === null && { nullable: true, default: null, help: column.help ?? unknownDefault };
    return [
      { key, type, start, written, isExplicit: isExplicit || undefined },
      { ...column, ...unknown },
    ];
  }

  private describeClass(name: string): void {
    const declared = this.known.byName.get(name) ?? this.known.classOf({ type: name, keys: {} }, undefined, '');
    if (this.begun.has(name)) return;
    this.begun.add(name);
    const { fault } = this.known.read(declared);
    if (fault && !isPlugIn(fault.file)) {
      const file = fromResPath(this.game, fault.file);
      this.doubts.push({ ...fault, file, class: name, message: gameMessages.brokenScript });
    }
    const { script, globalName } = declared;
    const type = (declared.type === 'Resource' ? undefined : this.known.types.get(name)) ?? declared.type ?? name;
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
    const { numbers } = this.known.read(declared);
    this.game.classes[name] = { columns: described.map(([, column]) => column), details, ...(numbers && { numbers }) };
    if (script !== undefined) this.game.index.scripts[script] = name;
    for (const field of fields) for (const inner of classesIn(field.type)) this.describeClass(inner);
  }

  describe(): GodotGame {
    const { resources, uids } = this.source;
    const [records, unreadable]: [Record<string, GameRecord>, string[]] = [{}, []];
    const pictures: Record<string, { file: string; region?: [number, number, number, number] }> = {};
    for (const [path, resource] of resources) {
      const name = this.known.note(path, resource);
      const own = fromResPath(this.game, path);
      const { type = 'Resource' } = resource.classes[0] ?? {};
      if (type !== 'Resource') this.game.index.types[path] = type;
      if (name !== undefined) records[own] = { class: name, uid: uids[path], isDamaged: resource.isDamaged };
      else if (resource.isDamaged) unreadable.push(own);
      if (name !== undefined && resource.commentLine !== undefined)
        this.doubts.push({ file: own, line: resource.commentLine, class: name, message: tresText.hashComment });
      if (resource.atlas) {
        const {
          file,
          region: [x = 0, y = 0, width = 0, height = 0],
        } = resource.atlas;
        const sheet = fromResPath(this.game, linkTarget(uids, file, path));
        pictures[own] = { file: sheet, region: width > 0 && height > 0 ? [x, y, width, height] : undefined };
      }
    }
    const members = [...this.known.byName.values()]
      .filter((each) => this.known.hasRecords(each.name) || (each.script !== undefined && this.known.isResource(each)))
      .map(({ name, lineage }) => ({
        id: name,
        lineage: lineage.map((each) => ({ name: each.name, isForeign: isPlugIn(each.script) })),
        records: this.known.recordsOf.get(name) ?? [],
      }));
    const families = familiesOf(members, isPlugIn).flatMap((family) => {
      // The engine's own classes are its styles and materials, wherever their files lie.
      const isForeign = family.isForeign === true || this.known.scriptOf(family.classes[0] ?? '') === undefined;
      // With no file yet, only a class of the game's own that holds data and stands in no other file is worth a table.
      const isUsed = family.classes.some((name) => this.known.hasRecords(name));
      if (!isUsed && (family.isForeign || family.classes.some((name) => this.known.inline.has(name)))) return [];
      const classes = family.classes.filter(
        (name) => this.known.hasRecords(name) || this.known.kindsOf(name)?.includes(name),
      );
      for (const name of classes) this.describeClass(name);
      return isUsed || classes.some((name) => this.game.classes[name]?.columns.length)
        ? { ...family, classes, isForeign }
        : [];
    });
    for (const name of this.known.inline) this.describeClass(name);
    return { ...this.game, families, records, unreadable, pictures };
  }
}

export const describeGodotProject = (project: GodotProject): GodotGame => new Description(project).describe();
