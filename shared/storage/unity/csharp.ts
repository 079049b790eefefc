// What a C# file's classes declare. It is no compiler: it follows braces, and passes over comments, text and bodies.

export interface CSharpMember {
  name: string;
  type: string;
  /** What it is declared with, if anything. */
  value?: string;
  /** A field that Unity keeps in an asset. */
  isSerialized: boolean;
  line: number;
}

interface Token {
  word: string;
  line: number;
}

const tokenPattern =
  /\/\/.*|#.*|\/\*[^]*?(?:\*\/|$(?![^]))|(?:\$@|@\$?)"[^"]*(?:""[^"]*)*"?|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'(?:\\.[^'\n]{0,8}|[^'\n])'|[\p{L}\p{N}_]+|=>|\S|\n/gu;
const modifiers = new Set('public private protected internal static readonly const volatile new unsafe'.split(' '));
const scopes = new Set(['namespace', 'class', 'struct']);
const isName = (word = ''): boolean => /^[\p{L}\p{N}_]/u.test(word);

function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  for (const [word] of source.replace(/\r\n?/g, '\n').matchAll(tokenPattern)) {
    if (!/^(?:\/[/*]|#|\n)/.test(word)) tokens.push({ word, line });
    line += word.split('\n').length - 1;
  }
  return tokens;
}

const spelled = (tokens: readonly Token[]): string =>
  tokens.map(({ word }, at) => (isName(word) && isName(tokens[at - 1]?.word) ? ` ${word}` : word)).join('');

const depthChange = (word: string, withAngles: boolean): number =>
  '([{'.includes(word) || (withAngles && word === '<')
    ? 1
    : ')]}'.includes(word) || (withAngles && word === '>')
      ? -1
      : 0;

/** `a = 1, b` as its parts, each cut at its equals sign. */
function declarators(tokens: readonly Token[]): { head: Token[]; value?: Token[] }[] {
  let part: { head: Token[]; value?: Token[] } = { head: [] };
  const parts = [part];
  let depth = 0;
  for (const [at, token] of tokens.entries()) {
    const { word } = token;
    depth += depthChange(word, !part.value);
    // In a value, a comma may also stand between the arguments of a generic type.
    const startsAnother = word === ',' && ['=', ',', undefined].includes(tokens[at + 2]?.word);
    if (depth === 0 && startsAnother) parts.push((part = { head: [] }));
    else if (depth === 0 && !part.value && (word === '=' || word === '=>')) part.value = [];
    else (part.value ?? part.head).push(token);
  }
  return parts;
}

function membersIn(statement: readonly Token[], attributes: ReadonlySet<string>, isProperty: boolean): CSharpMember[] {
  const said = new Set(statement.map(({ word }) => word).filter((word) => modifiers.has(word)));
  const parts = declarators(statement.slice(statement.findIndex(({ word }) => !modifiers.has(word))));
  const type = parts[0]?.head.slice(0, -1) ?? [];
  if (!type[0] || ['using', 'namespace', 'event', 'delegate'].includes(type[0].word)) return [];
  const isSerialized =
    (attributes.has('SerializeField') || attributes.has('SerializeReference') || said.has('public')) &&
    !(isProperty || attributes.has('NonSerialized') || ['static', 'const', 'readonly'].some((word) => said.has(word)));
  return parts.flatMap(({ head, value }): CSharpMember[] => {
    const name = head.at(-1);
    if (!name || !isName(name.word)) return [];
    return [{ name: name.word, type: spelled(type), value: value && spelled(value), isSerialized, line: name.line }];
  });
}

/** The fields and properties of every class in the file. */
export function membersOf(source: string): CSharpMember[] {
  const tokens = tokensOf(source);
  const members: CSharpMember[] = [];
  let [statement, attributes, isProperty, hasValue]: [Token[], Set<string>, boolean, boolean] = [
    [],
    new Set(),
    false,
    false,
  ];
  const startAfresh = (): void => void ([statement, attributes, isProperty, hasValue] = [[], new Set(), false, false]);

  for (let at = 0, token = tokens[0]; token; token = tokens[++at]) {
    const { word } = token;
    if (word === '{' && !hasValue && statement.some((earlier) => scopes.has(earlier.word))) {
      // `where T : class` after a method's brackets opens a body, not a class.
      const opensScope = statement.every((earlier) => earlier.word !== '(');
      if (opensScope) {
        startAfresh();
        continue;
      }
    }
    if (depthChange(word, false) > 0) {
      const start = at;
      for (let depth = 1; depth > 0 && at + 1 < tokens.length;) depth += depthChange(tokens[++at]?.word ?? '', false);
      const group = tokens.slice(start, at + 1);
      if (word === '[' && statement.length === 0) for (const inner of group) attributes.add(inner.word);
      else if (word !== '{' || hasValue) for (const inner of group) statement.push(inner);
      else if (tokens[at + 1]?.word === '=') isProperty = true;
      else startAfresh();
    } else if (word === ';' || word === '}') {
      if (word === ';') for (const member of membersIn(statement, attributes, isProperty)) members.push(member);
      startAfresh();
    } else {
      isProperty ||= word === '=>' && !hasValue;
      hasValue ||= word === '=' || word === '=>';
      statement.push(token);
    }
  }
  return members;
}
