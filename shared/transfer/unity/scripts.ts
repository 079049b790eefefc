// What the game's scripts hold, in the form that the log approves.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { withoutBom } from '../../base/json/read';
import { keyOfCovered, scriptName, type Covered } from '../../lock/game-code';
import type { LockedValues } from '../../lock/locked';
import { readCSharp, type ParseCSharp } from '../../storage/csharp/read';
import type { CSharpMember } from '../../storage/csharp/syntax';
import { isSerialized } from '../../storage/unity/serialized';
import { dataScript, effectorScripts, listedScripts, pinnedSettings, usualPlaceOf, type UnityFiles } from './project';

/** Git and editors change line ends and add a BOM without changing what a script does. */
const hashOfScript = (text: string): string =>
  bytesToHex(sha256(utf8ToBytes(withoutBom(text).replace(/\r\n?/g, '\n').replace(/\n$/, ''))));

/** A skill's value stands in its asset under the field's own name, which a property's does not. */
const isSavedField = (member: CSharpMember): boolean => member.is === 'field' && isSerialized(member);

/** Reads each script once. */
export class Scripts {
  private readonly members = new Map<string, CSharpMember[]>();

  constructor(
    readonly read: UnityFiles['read'],
    readonly parse: ParseCSharp,
  ) {}

  membersAt(path: string): CSharpMember[] {
    const known = this.members.get(path);
    if (known) return known;
    const text = this.read(path);
    const types = typeof text === 'string' ? readCSharp(this.parse, text) : [];
    const found = types
      .flatMap(({ is, members }) => (is === 'enum' ? [] : members))
      .sort((one, other) => one.line - other.line);
    this.members.set(path, found);
    return found;
  }

  /** Undefined if it is not there. */
  find({ type, path, member }: Covered): { value: string; line: number } | undefined {
    if (type === 'file') {
      const text = this.read(path);
      return typeof text === 'string' ? { value: hashOfScript(text), line: 1 } : undefined;
    }
    const found = this.membersAt(path).filter((each) => each.name === member && (type === 'pin' || isSavedField(each)));
    // Under #if and #else a setting is declared twice.
    const values = new Set(
      found.map(({ spelled }) => (type === 'field' ? spelled.type : (spelled.value ?? 'default'))),
    );
    return found[0] && { value: [...values].join(' / '), line: found[0].line };
  }

  fieldsAt(path: string): Covered[] {
    return this.membersAt(path)
      .filter(isSavedField)
      .map(({ name }) => ({ type: 'field', path, member: name }));
  }

  valuesOf(covered: readonly Covered[]): LockedValues {
    return Object.fromEntries(
      covered.flatMap((each) =>
        [this.find(each)].flatMap((found) => (found ? [[keyOfCovered(each), found.value]] : [])),
      ),
    );
  }

  /** What the SOT document lists, as far as the project has it. `files` lets a script be found in another folder. */
  listed(files: readonly string[] = []): Covered[] {
    return listedScripts.flatMap((script): Covered[] => {
      const places = [usualPlaceOf(script), ...files.filter((file) => scriptName(file) === script)];
      const path = places.find((place) => this.read(place) !== null);
      if (path === undefined) return [];
      if (script === dataScript) return this.fieldsAt(path);
      if (effectorScripts.includes(script)) return [{ type: 'file', path, member: '' }];
      return pinnedSettings.filter((pin) => pin.script === script).map(({ member }) => ({ type: 'pin', path, member }));
    });
  }
}
