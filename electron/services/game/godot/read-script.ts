import type { Node } from 'web-tree-sitter';
import { limits } from '#shared/base/limits';
import type { ParseScript } from '../parsers';
import type { GdAnnotation, GdClass, GdExpression, GdStatement, GdVariable } from './syntax';

const other: GdExpression = { is: 'other' };
const escapes: Partial<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
const textTypes = { string: 'String', string_name: 'StringName', node_path: 'NodePath' } as const;

function unquote(literal: string): string {
  const [, prefix, , inside = ''] = /^([r&^]?)("""|'''|"|')([^]*)\2$/.exec(literal) ?? [];
  if (prefix === 'r') return inside;
  return inside.replace(/\\(u[\da-fA-F]{4}|U0[\da-fA-F]{5}|[^])/g, (_, code: string) => {
    if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16));
    return code === '\n' ? '' : (escapes[code] ?? code);
  });
}

const partsOf = (node: Node | null | undefined): Node[] =>
  node?.namedChildren.filter(({ type }) => type !== 'comment' && type !== 'line_continuation') ?? [];

/** The tree is that of a masked text, so words are taken from `source`. */
class ScriptReader {
  private depth = 0;

  constructor(private readonly source: string) {}

  private textOf(node: Node | null | undefined): string {
    return node ? this.source.slice(node.startIndex, node.endIndex) : '';
  }

  private field(node: Node, name: string): GdExpression | undefined {
    const child = node.childForFieldName(name);
    return child && child.type !== 'inferred_type' ? this.expression(child) : undefined;
  }

  private argumentsOf(node: Node): GdExpression[] {
    const list = node.namedChildren.find(({ type }) => type.endsWith('arguments'));
    return partsOf(list).map((each) => this.expression(each));
  }

  private attribute(of: GdExpression, step: Node): GdExpression {
    if (step.type === 'identifier') return { is: 'member', of, name: this.textOf(step) };
    const [member, args] = [{ is: 'member', of, name: this.textOf(step.firstChild) } as const, this.argumentsOf(step)];
    return step.type === 'attribute_call' ? { is: 'call', callee: member, args } : { is: 'index', of: member, args };
  }

  private entry(pair: Node): [GdExpression, GdExpression] {
    const isWord = pair.children.some(({ type }) => type === '=');
    const key = pair.childForFieldName('left');
    return [
      isWord && key?.type === 'identifier'
        ? { is: 'text', type: 'String', value: this.textOf(key) }
        : this.expression(key),
      this.field(pair, 'value') ?? other,
    ];
  }

  expression(node: Node | null | undefined): GdExpression {
    if (!node || this.depth > 4 * limits.nesting) return other;
    this.depth++;
    const found = this.expressionOf(node);
    this.depth--;
    return found;
  }

  private expressionOf(node: Node): GdExpression {
    const { type } = node;
    if (type === 'string' || type === 'string_name' || type === 'node_path')
      return { is: 'text', type: textTypes[type], value: unquote(this.textOf(node)) };
    if (type === 'integer' || type === 'float')
      return { is: 'number', value: Number(this.textOf(node).replaceAll('_', '')), isFloat: type === 'float' };
    if (['identifier', 'true', 'false', 'null'].includes(type)) return { is: 'name', name: this.textOf(node) };

    const parts = partsOf(node);
    const [first, ...rest] = parts;
    const all = (nodes: readonly (Node | undefined)[]) => nodes.map((each) => this.expression(each));
    switch (type) {
      case 'type':
      case 'parenthesized_expression':
        return this.expression(first);
      case 'attribute':
        return rest.reduce((of, step) => this.attribute(of, step), this.expression(first));
      case 'call':
        return { is: 'call', callee: this.expression(first), args: this.argumentsOf(node) };
      case 'subscript':
        return { is: 'index', of: this.expression(first), args: this.argumentsOf(node) };
      case 'array':
        return { is: 'array', items: all(parts) };
      case 'dictionary':
        return { is: 'dictionary', entries: parts.map((pair) => this.entry(pair)) };
      case 'conditional_expression':
        return { is: 'operation', operator: 'if', operands: all([parts[1], first, parts[2]]) };
      case 'unary_operator':
      case 'binary_operator':
        return {
          is: 'operation',
          operator: node.children.find((each) => !each.isNamed)?.type ?? '',
          operands: all(parts),
        };
      default:
        return other;
    }
  }

  private branches([branch, ...rest]: readonly Node[]): GdStatement[] {
    if (!branch) return [];
    const whenTrue = this.statements(branch.childForFieldName('body'));
    const condition = this.field(branch, 'condition');
    return condition ? [{ is: 'if', condition, whenTrue, otherwise: this.branches(rest) }] : whenTrue;
  }

  private statement(node: Node): GdStatement[] {
    const nameOf = () => this.textOf(node.childForFieldName('name'));
    switch (node.type) {
      case 'expression_statement':
        return this.statements(node);
      case 'assignment':
      case 'augmented_assignment': {
        const [target = other, value = other] = [this.field(node, 'left'), this.field(node, 'right')];
        const operator = node.children.find((each) => !each.isNamed)?.type.slice(0, -1);
        return [
          { is: 'assign', target, value: operator ? { is: 'operation', operator, operands: [target, value] } : value },
        ];
      }
      case 'variable_statement':
      case 'const_statement':
        return [{ is: 'local', name: nameOf(), value: this.field(node, 'value') }];
      case 'if_statement':
        return this.branches([node, ...node.namedChildren.filter(({ type }) => type.endsWith('_clause'))]);
      case 'for_statement':
      case 'while_statement':
      case 'match_statement': {
        const whenTrue = node.descendantsOfType('expression_statement').flatMap((each) => this.statements(each));
        return [{ is: 'if', condition: other, whenTrue, otherwise: [] }];
      }
      default:
        return [{ is: 'evaluate', value: this.expression(node) }];
    }
  }

  private statements(body: Node | null): GdStatement[] {
    return partsOf(body).flatMap((each) => this.statement(each));
  }

  private annotation(node: Node): GdAnnotation {
    return { name: this.textOf(node.firstNamedChild), args: this.argumentsOf(node) };
  }

  private annotationsOn(node: Node): GdAnnotation[] {
    const list = node.namedChildren.find(({ type }) => type === 'annotations');
    return partsOf(list).map((each) => this.annotation(each));
  }

  /** The `##` comment after it on its line, or else those on the lines just above it and its annotations. */
  private helpOf(node: Node): string | undefined {
    const lineEnd = this.source.indexOf('\n', node.endIndex);
    const after = /^\s*##(.*)/.exec(this.source.slice(node.endIndex, lineEnd < 0 ? undefined : lineEnd))?.[1];
    const above: string[] = [];
    for (let end = this.source.lastIndexOf('\n', node.startIndex); end > 0;) {
      const start = this.source.lastIndexOf('\n', end - 1);
      const line = this.source.slice(start + 1, end).trim();
      if (line.startsWith('##')) above.unshift(line.replace(/^#+/, '').trim());
      else if (!/^@(?!export_(?:group|subgroup|category))(?!.*\bvar\b)/.test(line)) break;
      end = start;
    }
    const help = (after ?? above.join(' ')).replaceAll('[br]', ' ').replace(/\[\/?(?:b|i|u|code)\]/g, '');
    return help.replace(/\[(?:member|method|constant|enum|param|signal) ([^\]]+)\]/g, '$1').trim() || undefined;
  }

  private variable(node: Node, annotations: readonly GdAnnotation[]): GdVariable {
    const exported =
      node.type === 'export_variable_statement'
        ? { name: 'export', args: this.argumentsOf(node) }
        : annotations.find(({ name }) => name.startsWith('export') && !notStored.includes(name));
    const name = this.textOf(node.childForFieldName('name'));
    return {
      name,
      type: this.field(node, 'type'),
      value: this.field(node, 'value'),
      exported,
      help: this.helpOf(node),
    };
  }

  private member(node: Node, annotations: readonly GdAnnotation[], declared: GdClass): void {
    const name = this.textOf(node.childForFieldName('name'));
    const body = node.childForFieldName('body');
    if (node.type === 'const_statement') {
      const [type, value = other] = [this.field(node, 'type'), this.field(node, 'value')];
      declared.constants.set(name, type ? { is: 'operation', operator: 'as', operands: [value, type] } : value);
    } else if (node.type === 'enum_definition') {
      const members = partsOf(body).map((each) => ({
        name: this.textOf(each.childForFieldName('left')),
        value: this.field(each, 'right'),
      }));
      declared.enums.push({ name, members });
    } else if (node.type === 'class_definition' && body) {
      const inner = this.classIn(body);
      const base = this.expression(node.childForFieldName('extends')?.firstNamedChild);
      const isAbstract = annotations.some((each) => each.name === 'abstract');
      declared.inner.push({ ...inner, name, isAbstract, base: base === other ? inner.base : base });
    } else if (node.type === 'constructor_definition') {
      const parameters = partsOf(node.childForFieldName('parameters')).map((each) => ({
        name: this.textOf(each.firstNamedChild ?? each),
        value: this.field(each, 'value'),
      }));
      declared.init = { parameters, body: this.statements(body) };
    } else if (name === '_get_property_list') {
      declared.listed = node.descendantsOfType('dictionary').map((each) => this.expression(each));
    } else if (name === '_set') declared.listed ??= [];
  }

  classIn(body: Node): GdClass {
    const declared: GdClass = {
      isAbstract: false,
      constants: new Map(),
      enums: [],
      variables: [],
      inner: [],
    };
    const groups = new Groups();
    let waiting: GdAnnotation[] = [];
    for (const node of partsOf(body)) {
      const { type } = node;
      if (node.hasError && type !== 'function_definition') declared.faultLine ??= node.startPosition.row + 1;
      const own = type === 'annotation' ? [this.annotation(node)] : this.annotationsOn(node);
      for (const annotation of own) groups.note(annotation);
      waiting.push(...own);
      if (type === 'annotation') continue;
      if (type === 'class_name_statement' || type === 'extends_statement') {
        const base = type === 'extends_statement' ? node : node.childForFieldName('extends');
        if (base) declared.base = this.expression(base.firstNamedChild);
        if (base !== node) declared.name = this.textOf(node.childForFieldName('name'));
        declared.isAbstract ||= waiting.some(({ name }) => name === 'abstract');
      } else if (type.endsWith('variable_statement')) {
        const variable = this.variable(node, waiting);
        if (!node.childForFieldName('static'))
          declared.variables.push({ ...variable, group: variable.exported && groups.of(variable.name) });
      } else this.member(node, waiting, declared);
      waiting = [];
    }
    return declared;
  }
}

const headings = ['export_category', 'export_group', 'export_subgroup'];
const notStored = [...headings, 'export_tool_button'];

/** The inspector's headings that are open. One with a prefix ends at the first property that lacks it. */
class Groups {
  private open: { title: string; prefix: string }[] = [];

  note({ name, args }: GdAnnotation): void {
    const level = headings.indexOf(name);
    if (level < 0) return;
    const [title = '', prefix = ''] = args.map((each) => (each.is === 'text' ? each.value : ''));
    this.open = this.open.slice(0, level);
    this.open[level] = { title, prefix };
  }

  of(property: string): string | undefined {
    const ended = this.open.findIndex((heading?: { prefix: string }) => !property.startsWith(heading?.prefix ?? ''));
    if (ended >= 0) this.open.length = ended;
    const [category, ...groups] = Array.from(this.open, (heading?: { title: string }) => heading?.title ?? '');
    return groups.filter(Boolean).join(' › ') || category || undefined;
  }
}

export function readGdScript(text: string, parse: ParseScript): GdClass {
  const source = text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  // The grammar knows only ASCII in names, and Godot any letter. The mask keeps every offset.
  const masked = source.replace(/\p{Zs}/gu, ' ').replace(/[^\0-\x7f]/g, 'x');
  return parse(`${masked}\n`, (root) => new ScriptReader(source).classIn(root));
}

/** Only its name and its base, which is all that most of a game's scripts are needed for. */
export const readGdHeading = (text: string, parse: ParseScript): Pick<GdClass, 'name' | 'base'> =>
  readGdScript(
    text
      .match(/(?<=^\uFEFF?(?:@\w+(?:\(.*?\))?[ \t]+)*)(?:class_name|extends)[ \t].*/gm)
      ?.slice(0, 2)
      .join('\n') ?? '',
    parse,
  );
