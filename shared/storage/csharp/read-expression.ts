// Types and initialisers, from the parser's tree.
import type { Node } from 'web-tree-sitter';
import { limits } from '../../base/limits';
import type { Constant, Creation, CSharpExpression, TypeName } from './syntax';

export const partsIn = (node: Node | null | undefined, ...types: string[]): Node[] =>
  (node?.namedChildren ?? []).filter(({ type }) => (types.length > 0 ? types.includes(type) : type !== 'comment'));

/** `@class` is the name `class`. */
export const identifierIn = (node: Node | null | undefined): string => node?.text.replace(/^@/, '') ?? '';

export function readTypeName(node: Node | null | undefined, depth = 0): TypeName {
  if (!node || depth > limits.nesting) return { name: '', args: [] };
  const part = (field: string): TypeName => readTypeName(node.childForFieldName(field), depth + 1);
  switch (node.type) {
    case 'array_type':
      return { name: node.childForFieldName('rank')?.text.includes(',') ? '[,]' : '[]', args: [part('type')] };
    case 'nullable_type':
      return { name: '?', args: [part('type')] };
    case 'alias_qualified_name':
      return part('name');
    case 'qualified_name': {
      const [left, right] = [part('qualifier'), part('name')];
      return { name: `${left.name}.${right.name}`, args: right.args };
    }
    case 'generic_name': {
      const [name, args] = partsIn(node);
      return { name: identifierIn(name), args: partsIn(args).map((each) => readTypeName(each, depth + 1)) };
    }
    default:
      return { name: identifierIn(node), args: [] };
  }
}

const escapes: Partial<Record<string, string>> = {
  0: '\0',
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
};

const unescaped = (written: string): string =>
  written.replace(/\\(?:u[\da-fA-F]{4}|U000[\da-fA-F]{5}|x[\da-fA-F]{1,4}|.)/g, (found) =>
    found.length > 2 ? String.fromCodePoint(parseInt(found.slice(2), 16)) : (escapes[found.slice(1)] ?? found.slice(1)),
  );

function literalIn({ type, text }: Node): Constant | undefined {
  switch (type) {
    case 'integer_literal':
      return text.length > 80 ? undefined : BigInt(text.replace(/_|[ul]+$/gi, ''));
    case 'real_literal':
      return Number(text.replace(/_|[fdm]$/gi, ''));
    case 'boolean_literal':
      return text === 'true';
    case 'null_literal':
      return null;
    case 'string_literal':
      return unescaped(text.slice(1, -1));
    case 'verbatim_string_literal':
      return text.slice(2, -1).replaceAll('""', '"');
    case 'character_literal':
      return unescaped(text.slice(1, -1));
    default:
      return undefined;
  }
}

/** `a = 1` or `this.a = 1`. */
export function assignmentIn(node: Node | undefined): [name: string, value: Node | null] | undefined {
  if (node?.type !== 'assignment_expression' || node.childForFieldName('operator')?.text !== '=') return undefined;
  const name = /^(?:this\s*\.\s*)?@?([\p{L}\p{N}_]+)$/u.exec(node.childForFieldName('left')?.text ?? '')?.[1];
  return name === undefined ? undefined : [name, node.childForFieldName('right')];
}

export function readExpression(node: Node | null | undefined, depth = 0): CSharpExpression {
  if (!node || node.hasError || depth > limits.nesting) return { is: 'unknown' };
  const value = literalIn(node);
  if (value !== undefined) return { is: 'constant', value };
  const read = (inner: Node | null | undefined): CSharpExpression => readExpression(inner, depth + 1);
  const part = (field: string): CSharpExpression => read(node.childForFieldName(field));
  // A named argument may stand anywhere, so its place says nothing.
  const argsIn = (list: Node | undefined): CSharpExpression[] =>
    partsIn(list).map((each) => read(each.childForFieldName('name') ? null : partsIn(each).at(-1)));
  function creation(braces: Node | undefined, rest: Partial<Creation> = {}): Creation {
    const [items, named] = [[] as CSharpExpression[], new Map<string, CSharpExpression>()];
    for (const item of partsIn(braces)) {
      const assignment = assignmentIn(item);
      if (assignment) named.set(assignment[0], read(assignment[1]));
      else items.push(read(item));
    }
    return { is: 'new', args: [], items, named, ...rest };
  }
  const [braces] = partsIn(node, 'initializer_expression');
  const [list] = partsIn(node, 'argument_list');

  switch (node.type) {
    case 'identifier':
    case 'member_access_expression':
      return { is: 'name', name: node.text.replace(/\s|@|^global::/g, '') };
    case 'default_expression':
      return { is: 'default' };
    case 'parenthesized_expression':
    case 'checked_expression':
      return read(partsIn(node)[0]);
    case 'postfix_unary_expression':
      return node.lastChild?.text === '!' ? read(node.firstChild) : { is: 'unknown' };
    case 'prefix_unary_expression':
      return { is: 'operation', operator: node.firstChild?.text ?? '', of: [read(partsIn(node)[0])] };
    case 'binary_expression':
      return {
        is: 'operation',
        operator: node.childForFieldName('operator')?.text ?? '',
        of: [part('left'), part('right')],
      };
    case 'cast_expression':
      return { is: 'cast', type: readTypeName(node.childForFieldName('type')), of: part('value') };
    case 'invocation_expression':
      return {
        is: 'call',
        name: node.childForFieldName('function')?.text.replace(/\s/g, '') ?? '',
        args: argsIn(list),
      };
    case 'object_creation_expression':
      return creation(braces, { type: readTypeName(node.childForFieldName('type')), args: argsIn(list) });
    case 'implicit_object_creation_expression':
    case 'implicit_array_creation_expression':
      return creation(braces, { args: argsIn(list) });
    case 'array_creation_expression': {
      const [length] = partsIn(node.childForFieldName('type')?.childForFieldName('rank'));
      return creation(braces, length && !braces ? { length: read(length) } : {});
    }
    case 'initializer_expression':
      return creation(node);
    // This grammar reads `[1, 2]` as an indexer.
    case 'element_binding_expression':
      return creation(undefined, { items: argsIn(node) });
    default:
      return { is: 'unknown' };
  }
}
