// What the game holds for a field that a skill's asset leaves out: what the script starts it as.
import { isList, type Json } from '../../base/json/value';
import { describedField } from '../../lock/values';
import { zeroOf, type FieldType } from '../../storage/classes/fields';
import { Constants } from '../../storage/csharp/constants';
import { InitialValues } from '../../storage/csharp/initial-values';
import { CSharpProject, headingsOf, type ScopedMember } from '../../storage/csharp/project';
import { readCSharp } from '../../storage/csharp/read';
import type { AssetValue } from '../../storage/unity/inspect';
import { namedValues } from '../../storage/unity/named-values';
import { isSerialized } from '../../storage/unity/serialized';
import type { Scripts } from './scripts';

function typeOfMember({ member }: ScopedMember): FieldType {
  if (/^Vector[23]$/.test(member.type.name)) return { is: 'vector', size: 2 };
  if (member.type.name === 'bool') return { is: 'boolean' };
  return describedField(member.name)?.type === 'prefab' ? { is: 'file' } : { is: 'decimal' };
}

function asInAsset(value: Json): AssetValue {
  if (isList(value)) return { x: Number(value[0]), y: Number(value[1]) };
  return value === null ? { fileID: 0 } : typeof value === 'string' ? value : Number(value);
}

/** Of the fields that a skill knows. One whose initialiser needs another script, or the running game, is left out. */
export function scriptDefaults({ read, parse }: Scripts, path: string): Map<string, AssetValue> {
  const source = read(path);
  if (typeof source !== 'string') return new Map();
  const project = new CSharpProject([[path, headingsOf(source)]], () => readCSharp(parse, source));
  const initial = new InitialValues({
    project,
    constants: new Constants(project),
    named: (name) => namedValues.get(name),
    classOf: () => undefined,
  });
  const types = project.typesIn(path).filter(({ name }) => path.endsWith(`/${name}.cs`));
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
