// The types that a C# file declares, from the parser's tree.
import type { Node } from 'web-tree-sitter';
import { withoutBom } from '../../base/json/read';
import { limits } from '../../base/limits';
import { withoutDirectives, type IsDefined } from './directives';
import { assignmentIn, identifierIn, partsIn, readExpression, readTypeName } from './read-expression';
import {
  withArity,
  type Constructor,
  type CSharpAttribute,
  type CSharpMember,
  type TypeDeclaration,
  type Usings,
} from './syntax';

const modifiersOf = (node: Node): string[] => partsIn(node, 'modifier').map(({ text }) => text);

const attributesOf = (node: Node): CSharpAttribute[] =>
  partsIn(node, 'attribute_list').flatMap((list) =>
    partsIn(list, 'attribute').map((attribute) => ({
      name: readTypeName(attribute.childForFieldName('name')).name.replace(/^.*\.|(?<=.)Attribute$/g, ''),
      target: partsIn(list, 'attribute_target_specifier')[0]?.firstChild?.text,
      args: partsIn(partsIn(attribute, 'attribute_argument_list')[0]).map((arg) => readExpression(partsIn(arg).at(-1))),
    })),
  );

function summaryOf(node: Node): string | undefined {
  const lines: string[] = [];
  for (let above = node.previousSibling; above?.type === 'comment'; above = above.previousSibling) {
    if (!above.text.startsWith('///')) break;
    lines.unshift(above.text.slice(3));
  }
  const whole = lines.join(' ');
  const summary = (/<summary>(.*?)<\/summary>/.exec(whole)?.[1] ?? whole)
    .replace(/<\w+ \w+="([^"<>]*)" ?\/>|<[^<>]*>/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  return summary || undefined;
}

/** A space stands only between two words. Approvals hold types and values in this spelling. */
function spelling(node: Node): string {
  const isWord = (token = ''): boolean => /^[\p{L}\p{N}_]/u.test(token);
  const tokens: string[] = [];
  for (let left = [node], next = left.pop(); next; next = left.pop()) {
    if (next.type === 'comment') continue;
    if (next.childCount === 0 || /literal$|string_expression$/.test(next.type)) tokens.push(next.text);
    else for (const child of next.children.toReversed()) left.push(child);
  }
  return tokens.map((token, at) => (isWord(token) && isWord(tokens[at - 1]) ? ` ${token}` : token)).join('');
}

function memberOf(
  is: CSharpMember['is'],
  node: Node,
  named: Node,
  type: Node | null,
  value?: Node | null,
): CSharpMember {
  const name = named.childForFieldName('name');
  return {
    is,
    name: identifierIn(name),
    type: readTypeName(type),
    modifiers: type ? modifiersOf(node) : ['const'],
    attributes: attributesOf(node),
    value: value ? readExpression(value) : undefined,
    spelled: { type: type ? spelling(type) : '', value: value ? spelling(value) : undefined },
    summary: summaryOf(node),
    line: (name ?? named).startPosition.row + 1,
  };
}

function membersOf(node: Node): CSharpMember[] {
  const value = node.childForFieldName('value');
  if (node.type === 'enum_member_declaration') return [memberOf('field', node, node, null, value)];
  if (node.type === 'property_declaration') {
    const accessors = partsIn(node.childForFieldName('accessors'));
    const isAuto = accessors.length > 0 && accessors.every((accessor) => !accessor.childForFieldName('body'));
    const given = value?.type === 'arrow_expression_clause' ? partsIn(value)[0] : value;
    return [memberOf(isAuto ? 'auto' : 'property', node, node, node.childForFieldName('type'), given)];
  }
  const [variables] = node.type === 'field_declaration' ? partsIn(node, 'variable_declaration') : [];
  const type = variables?.childForFieldName('type');
  if (!type) return [];
  return partsIn(variables, 'variable_declarator').map((each) => memberOf('field', node, each, type, partsIn(each)[1]));
}

function constructorOf(node: Node): Constructor {
  const body = node.childForFieldName('body');
  const statements = body?.type === 'block' ? partsIn(body, 'expression_statement') : body ? [body] : [];
  const assignments = statements.flatMap((statement) => {
    const found = assignmentIn(partsIn(statement)[0]);
    return found ? [[found[0], readExpression(found[1])] as const] : [];
  });
  const parameters = partsIn(node.childForFieldName('parameters'), 'parameter').map((parameter) => ({
    name: identifierIn(parameter.childForFieldName('name')),
    value: parameter.children.some(({ type }) => type === '=') ? readExpression(partsIn(parameter).at(-1)) : undefined,
  }));
  return { parameters, sets: new Map(assignments) };
}

const kinds: Partial<Record<string, TypeDeclaration['is']>> = {
  class_declaration: 'class',
  record_declaration: 'class',
  struct_declaration: 'struct',
  interface_declaration: 'interface',
  enum_declaration: 'enum',
};

type Surroundings = Pick<TypeDeclaration, 'namespace' | 'outer' | 'usings'>;

function withUsing(usings: Usings, node: Node): Usings {
  const [alias, type] = [node.childForFieldName('name'), readTypeName(partsIn(node).at(-1))];
  if (alias) return { ...usings, aliases: new Map([...usings.aliases, [identifierIn(alias), type]]) };
  const list = node.children.some((child) => child.type === 'static') ? 'statics' : 'namespaces';
  return { ...usings, [list]: [...usings[list], type.name] };
}

/** Syntax that is newer than the grammar is mostly in bodies, where it hides no declaration. */
const hidesDeclaration = (node: Node): boolean =>
  node.isError || node.isMissing || (node.type === 'field_declaration' && node.hasError && !node.text.includes('='));

function declarationOf(node: Node, is: TypeDeclaration['is'], around: Surroundings): TypeDeclaration {
  const body = node.childForFieldName('body');
  const parts = partsIn(body);
  const fault = [...node.children, ...(body?.children ?? [])].find(hidesDeclaration);
  return {
    is,
    name: identifierIn(node.childForFieldName('name')),
    ...around,
    parameters: partsIn(partsIn(node, 'type_parameter_list')[0]).map((each) =>
      identifierIn(each.childForFieldName('name')),
    ),
    bases: partsIn(partsIn(node, 'base_list')[0]).map((base) => readTypeName(base)),
    modifiers: modifiersOf(node),
    attributes: attributesOf(node),
    members: parts.flatMap(membersOf),
    constructors: parts
      .filter((part) => part.type === 'constructor_declaration' && !modifiersOf(part).includes('static'))
      .map(constructorOf),
    summary: summaryOf(node),
    faultLine: fault && fault.startPosition.row + 1,
  };
}

function declarationsIn(parent: Node | null, surroundings: Surroundings, depth: number): TypeDeclaration[] {
  let around = surroundings;
  return (depth > limits.nesting ? [] : partsIn(parent)).flatMap((node): TypeDeclaration[] => {
    const [is, body] = [kinds[node.type], node.childForFieldName('body')];
    if (is) {
      const declaration = declarationOf(node, is, around);
      const outer = [...around.outer, withArity(declaration.name, declaration.parameters.length)];
      return [declaration, ...declarationsIn(body, { ...around, outer }, depth + 1)];
    }
    if (node.type === 'using_directive') around = { ...around, usings: withUsing(around.usings, node) };
    if (!node.type.endsWith('namespace_declaration'))
      return node.isError ? declarationsIn(node, around, depth + 1) : [];
    const { name } = readTypeName(node.childForFieldName('name'));
    const inside = { ...around, namespace: around.namespace ? `${around.namespace}.${name}` : name };
    if (!body) around = inside;
    return declarationsIn(body, inside, depth + 1);
  });
}

/** Frees the tree when `read` returns. */
export type ParseCSharp = <Result>(source: string, read: (root: Node) => Result) => Result;

/** Nested types too. Without `isDefined`, those of every branch of an `#if`. */
export function readCSharp(parse: ParseCSharp, source: string, isDefined?: IsDefined): TypeDeclaration[] {
  const usings = { namespaces: [], statics: [], aliases: new Map() };
  return parse(withoutDirectives(withoutBom(source), isDefined), (root) =>
    declarationsIn(root, { namespace: '', outer: [], usings }, 0),
  );
}
