// What can be written at the caret of an expression that is being typed.
import { foldId } from '../../base/ids';
import type { Span } from '../../base/span';
import type { Text } from '../../base/text';
import { compileExpression } from './compile';
import { signatures } from './functions';
import { printName, tokensOf, type ExpressionToken } from './parse';
import type { Scope } from './values';

export interface Suggestion {
  label: string;
  detail: Text;
  /** What replaces the span. */
  insert: string;
}

const isDot = (token: ExpressionToken | undefined): boolean => token?.is === 'sign' && token.word === '.';

export function completeExpression<Context>(
  source: string,
  caret: number,
  root: Scope<Context>,
): Span & { suggestions: Suggestion[] } {
  const tokens = tokensOf(source).filter(({ start }) => start < caret);
  const last = tokens.at(-1);
  const word = last?.is === 'name' && last.end >= caret ? tokens.pop() : undefined;
  const span = { start: word?.start ?? caret, end: word && !word.lacks ? word.end : caret };
  const before = tokens.at(-1);
  if (before && (before.is !== 'sign' || before.word === ')')) return { ...span, suggestions: [] };

  let from = tokens.length;
  while (isDot(tokens[from - 1]) && tokens[from - 2]?.is === 'name') from -= 2;
  const isInside = isDot(before);
  const scope = isInside ? compileExpression(source.slice(tokens[from]?.start, before?.start), root).term?.of : root;
  const members = typeof scope === 'object' ? scope.members : [];
  const all = [
    ...members.map(({ key, name }) => ({
      words: [key, name.en, name.ko],
      suggestion: { label: printName(key), detail: name, insert: printName(key) },
    })),
    ...[...(isInside ? [] : signatures)].map(([name, { usage, help }]) => ({
      words: [name],
      suggestion: { label: usage, detail: help, insert: source[span.end] === '(' ? name : `${name}(` },
    })),
  ];
  const typed = foldId(source.slice(span.start, caret).replace(/^\[|\]$/g, ''));
  const starting = all.filter(({ words }) => words.some((each) => foldId(each).startsWith(typed)));
  const holding = all.filter(({ words }) => words.some((each) => foldId(each).includes(typed)));
  return { ...span, suggestions: [...new Set([...starting, ...holding])].map(({ suggestion }) => suggestion) };
}
