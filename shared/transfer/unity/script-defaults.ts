// What the game holds for a field that a skill's asset leaves out: what the script starts it as.
import { isList, type Json } from '../../base/json/value';
import { fileStem } from '../../base/paths';
import { describedField } from '../../lock/values';
import { zeroOf, type FieldType } from '../../storage/classes/fields';
import { Constants } from '../../storage/csharp/constants';
import { InitialValues } from '../../storage/csharp/initial-values';
import { CSharpProject, headingsOf, type ScopedMember } from '../../storage/csharp/project';
import { readCSharp, type ParseCSharp } from '../../storage/csharp/read';
import type { AssetValue } from '../../storage/unity/inspect';
import { namedValues } from '../../storage/unity/named-values';
import { isSerialized } from '../../storage/unity/serialized';
import type { UnityFiles } from './project';

type ScriptFiles = Pick<UnityFiles, 'read' | 'scripts'>;

function typeOfMember({ member }: ScopedMember): FieldType {
  if (/^Vector[23]$/.test(member.type.name)) return { is: 'vector', size: 2 };
  if (member.type.name === 'bool') return { is: 'boolean' };
  return describedField(member.name)?.type === 'prefab' ? { is: 'file' } : { is: 'decimal' };
}

function asInAsset(value: Json): AssetValue {
  if (isList(value)) return { x: Number(value[0]), y: Number(value[1]) };
  return value === null ? { fileID: 0 } : typeof value === 'string' ? value : Number(value);
}

/** The script's class and its bases, base first. Other scripts are read only while a base is missing, its namesakes first. */
function classesOf({ read, scripts }: ScriptFiles, parse: ParseCSharp, path: string) {
  const sourceOf = (file: string): string => [read(file)].find((text) => typeof text === 'string') ?? '';
  const files = new Set([path]);
  for (;;) {
    const project = new CSharpProject(
      [...files].map((file) => [file, headingsOf(sourceOf(file))] as const),
      (file) => readCSharp(parse, sourceOf(file)),
    );
    const type = project.typesIn(path).find(({ name }) => name === fileStem(path));
    const lineage = type ? project.lineage(type) : [];
    const last = lineage.at(-1);
    const isWhole = !last || last.declared !== undefined || last.name === 'ScriptableObject';
    const others = isWhole ? [] : scripts().filter((file) => !files.has(file));
    if (others.length === 0) return { project, types: lineage.toReversed() };
    const namesakes = others.filter((file) => fileStem(file) === last?.name);
    for (const file of namesakes.length > 0 ? namesakes : others) files.add(file);
  }
}

/** Of the fields that a skill knows, inherited ones too. One whose initialiser needs an unrelated script, or the running game, is left out. */
export function scriptDefaults(files: ScriptFiles, parse: ParseCSharp, path: string): Map<string, AssetValue> {
  const { project, types } = classesOf(files, parse, path);
  const initial = new InitialValues({
    project,
    constants: new Constants(project),
    named: (name) => namedValues.get(name),
    classOf: () => undefined,
  });
  return new Map(
    types
      .flatMap((type) => project.membersOf(type))
      .flatMap((scoped) => {
        const [{ member, scope }, type] = [scoped, typeOfMember(scoped)];
        if (member.is !== 'field' || !isSerialized(member) || !describedField(member.name)) return [];
        const value = member.value ? initial.of({ expression: member.value, scope }, type) : zeroOf(type);
        return value === undefined ? [] : [[member.name, asInAsset(value)] as const];
      }),
  );
}
