// What a C# file declares, with names as they are written. `project.ts` works out what they mean.

/** `List<A.B>` is `List` with one argument. An array is `[]` with its item, and `T?` is `?`. */
export interface TypeName {
  name: string;
  args: readonly TypeName[];
}

/** A whole number is a `bigint`, so that it divides as one and a `long` keeps its digits. */
export type Constant = bigint | number | string | boolean | null;

export type CSharpExpression =
  | { is: 'constant'; value: Constant }
  | { is: 'default' }
  | { is: 'name'; name: string }
  | { is: 'operation'; operator: string; of: readonly CSharpExpression[] }
  | { is: 'cast'; type: TypeName; of: CSharpExpression }
  | { is: 'call'; name: string; args: readonly CSharpExpression[] }
  | Creation
  | { is: 'unknown' };

/** `new T(args) { items, named = … }`, `new T[length]`, or the braces alone. */
export interface Creation {
  is: 'new';
  type?: TypeName;
  args: readonly CSharpExpression[];
  length?: CSharpExpression;
  items: readonly CSharpExpression[];
  named: ReadonlyMap<string, CSharpExpression>;
}

export interface CSharpAttribute {
  /** Without its namespace or the ending `Attribute`. */
  name: string;
  /** `field` in `[field: SerializeField]`. */
  target?: string;
  args: readonly CSharpExpression[];
}

export interface CSharpMember {
  /** An `auto` property has a hidden field. An enum's members are constants. */
  is: 'field' | 'auto' | 'property';
  name: string;
  type: TypeName;
  modifiers: readonly string[];
  attributes: readonly CSharpAttribute[];
  value?: CSharpExpression;
  /** The type and the value without comments or needless spaces. */
  spelled: { type: string; value?: string };
  /** Its `///` summary. */
  summary?: string;
  line: number;
}

export interface Constructor {
  parameters: readonly { name: string; value?: CSharpExpression }[];
  /** The assignments that stand directly in its body. */
  sets: ReadonlyMap<string, CSharpExpression>;
}

export interface Usings {
  namespaces: readonly string[];
  statics: readonly string[];
  aliases: ReadonlyMap<string, TypeName>;
}

/** A type, or one part of a partial one. */
export interface TypeDeclaration {
  is: 'class' | 'struct' | 'interface' | 'enum';
  name: string;
  namespace: string;
  /** The types that it stands in, outermost first, each with the number of its parameters as in ``List`1``. */
  outer: readonly string[];
  parameters: readonly string[];
  bases: readonly TypeName[];
  modifiers: readonly string[];
  attributes: readonly CSharpAttribute[];
  members: readonly CSharpMember[];
  constructors: readonly Constructor[];
  usings: Usings;
  summary?: string;
  /** The first line among its declarations that could not be parsed. Methods' bodies do not count. */
  faultLine?: number;
}

export const findAttribute = (
  { attributes }: { attributes: readonly CSharpAttribute[] },
  ...names: string[]
): CSharpAttribute | undefined => attributes.find(({ name }) => names.includes(name));

export const withArity = (name: string, count: number): string => (count > 0 ? `${name}\`${count}` : name);
