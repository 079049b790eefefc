// What a GDScript file declares, with no name resolved yet.

export type GdExpression =
  | { is: 'number'; value: number; isFloat: boolean }
  | { is: 'text'; value: string; type: 'String' | 'StringName' | 'NodePath' }
  | { is: 'name'; name: string }
  | { is: 'member'; of: GdExpression; name: string }
  | { is: 'call'; callee: GdExpression; args: GdExpression[] }
  | { is: 'index'; of: GdExpression; args: GdExpression[] }
  /** With one operand, two, or for `if` three: the condition and both results. */
  | { is: 'operation'; operator: string; operands: GdExpression[] }
  | { is: 'array'; items: GdExpression[] }
  | { is: 'dictionary'; entries: [GdExpression, GdExpression][] }
  | { is: 'other' };

export interface GdAnnotation {
  name: string;
  args: GdExpression[];
}

export interface GdVariable {
  name: string;
  type?: GdExpression;
  value?: GdExpression;
  /** Godot 3's `export(…)` is the annotation `export`, with arguments. */
  exported?: GdAnnotation;
  help?: string;
  group?: string;
}

export type GdStatement =
  | { is: 'assign'; target: GdExpression; value: GdExpression }
  | { is: 'evaluate'; value: GdExpression }
  | { is: 'local'; name: string; value?: GdExpression }
  | { is: 'if'; condition: GdExpression; whenTrue: GdStatement[]; otherwise: GdStatement[] };

export interface GdClass {
  name?: string;
  base?: GdExpression;
  isAbstract: boolean;
  constants: Map<string, GdExpression>;
  /** Under `''` are the members of enums with no name. */
  enums: { name: string; members: { name: string; value?: GdExpression }[] }[];
  variables: GdVariable[];
  inner: GdClass[];
  init?: { parameters: { name: string; value?: GdExpression }[]; body: GdStatement[] };
  /** Where it has `_get_property_list` or `_set`: the dictionaries that are written out in the first. */
  listed?: GdExpression[];
  /** Of the first declaration that could not be parsed. Files may then have properties that are not here. */
  faultLine?: number;
}
