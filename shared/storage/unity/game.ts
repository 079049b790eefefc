// What the host has learned of a Unity game, and reading and writing its assets need.
import type { FieldType, ScriptField } from '../classes/fields';
import type { GameModel } from '../game/model';

/** How a field's value stands in a file. For a list, how each item does. */
export type StoredForm = {
  /** The bytes of a whole number, by which a list of them is packed as hex. */
  bytes?: number;
  isUnsigned?: boolean;
  /** A decimal of 64 bits. */
  isDouble?: boolean;
  /** No script gave the type, only the files. */
  isInferred?: boolean;
  /** The `serializedVersion` that one of the engine's own structures starts with. */
  version?: number;
  /** The one key of such a structure, which holds the number. */
  inside?: string;
  /** What a link must lead to: one of the engine's classes, or a component with one of these scripts. */
  wants?: string[];
  /** An object that is kept under `references`, and not as an object of the file. */
  isManaged?: boolean;
  /** What stands for a dictionary: a list of keys and one of values, or one list of pairs. */
  lists?: UnityField[];
};

export type InFile = {
  /** Its key, and then the ones that it had before. Without them, it is `key`. */
  keys?: string[];
  stored?: StoredForm;
};

export type UnityField = ScriptField<InFile>;
export type UnityType = FieldType<InFile>;

export type UnityClass = {
  fields: UnityField[];
  /** Of a ScriptableObject, what `m_Script` holds. */
  script?: { fileID: string; guid: string };
  /** Of an object under `references`, what its `type` holds. */
  managed?: { class: string; ns: string; asm: string };
};

export type UnityFile = {
  guid: string;
  /** The id of its main object, where the file is Unity's own text. */
  main?: string;
  /** A picture's sprites by name, or a prefab's root and its components by class or script. Each has its file id. */
  parts?: Record<string, string>;
};

export type UnityIndex = {
  files: Record<string, UnityFile>;
  /** By `scriptKey` or `managedKey`. */
  classes: Record<string, string>;
};

export type UnityGame = GameModel<UnityIndex>;

/** The host made these from a `UnityClass`. */
export const classIn = ({ classes }: UnityGame, name: string | undefined): UnityClass | undefined =>
  name !== undefined && Object.hasOwn(classes, name) ? (classes[name]?.details as UnityClass) : undefined;

export const keysInFile = ({ key, keys }: UnityField): string[] => keys ?? [key];
