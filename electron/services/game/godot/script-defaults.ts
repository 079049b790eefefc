// What a project's scripts declare, for a workspace that sends its own cards there through a mapping.
import { remembering } from '#shared/base/remember';
import { nodeOfNotation } from '#shared/storage/godot/read';
import type { MappedScript, MappedScripts } from '#shared/transfer/godot/mapping';
import type { Plain } from '#shared/transfer/godot/properties';
import type { MappedFile } from '#shared/transfer/godot/read-game';
import type { DeclaredClass, DeclaredField } from './declared';
import type { GodotDigest } from './digest';
import { declaredClassesOf, godotReader } from './reader';

const zeros: Partial<Record<DeclaredField['type']['is'], Plain>> = {
  whole: 0,
  decimal: 0,
  flags: 0,
  boolean: false,
  text: '',
};

function plainStartOf({ type, start }: DeclaredField): Plain | undefined {
  if (start === undefined) return type.is === 'enum' ? (type.as ? '' : 0) : zeros[type.is];
  const node = start === null ? undefined : nodeOfNotation(start)?.node;
  return node?.type === 'scalar' ? (node.value ?? undefined) : undefined;
}

function mappedScriptOf(declared: DeclaredClass): MappedScript {
  const { fields, isOpen } = declared.read();
  return {
    bases: declared.lineage.flatMap(({ script }) => script ?? []),
    defaults: new Map(fields.map((field) => [field.key, plainStartOf(field)])),
    isOpen: isOpen || declared.type === undefined,
  };
}

const digests = remembering<GodotDigest>();
const lookUps = remembering<MappedScripts>();

/** `files` are the project's scripts and settings. While they are the same objects, so is the answer. */
export async function scriptsAmong(files: readonly MappedFile[]): Promise<MappedScripts | undefined> {
  const [first] = files;
  if (!first || files.every(({ path }) => path.endsWith('.godot'))) return undefined;
  await godotReader.prepare();
  return lookUps(first, files, () => {
    const byPath = new Map(files.map((file) => [`res://${file.path}`, file]));
    const digested = Array.from(
      byPath,
      ([path, file]) => [path, digests(file, [], () => godotReader.digest(path, file.text))] as const,
    );
    const classes = new Map(
      declaredClassesOf(new Map(digested), {}, (path) => byPath.get(path)?.text).map((each) => [each.script, each]),
    );
    const read = remembering<MappedScript>();
    return (path) => {
      const declared = classes.get(path);
      return declared && read(declared, [], () => mappedScriptOf(declared));
    };
  });
}
