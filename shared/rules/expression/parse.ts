// The syntax of expressions: `if(cost = 0, damage, damage / cost)`, `sum(deck.cost)`, `[Max HP] * 2`.
import { limits } from '../../base/limits';
import type { Span } from '../../base/span';
import type { Text } from '../../base/text';
import { expressionMessages as messages } from './messages';

export class ExpressionFault extends Error {
  readonly span: Span;
  constructor(
    readonly text: Text,
    { start, end }: Span,
  ) {
    super(text.en);
    this.span = { start, end };
  }
}

export interface ExpressionToken extends Span {
  is: 'number' | 'text' | 'name' | 'sign';
  /** Without its quotes or brackets, and a sign in its plain spelling. */
  word: string;
  /** The quote or bracket that it lacks. */
  lacks?: string;
}

export type Expression = Span &
  (
    | { is: 'value'; value: number | string | boolean }
    | { is: 'name'; name: ExpressionToken; of?: Expression }
    | { is: 'call'; name: ExpressionToken; inputs: Expression[] }
    | { is: 'prefix'; sign: string; input: Expression }
    | { is: 'infix'; sign: string; left: Expression; right: Expression }
  );

const bareName = String.raw`[\p{L}_][\p{L}\p{M}\p{N}_]*`;
const tokenPattern = new RegExp(
  [
    String.raw`(?<number>(?:[\d０-９]+(?:\.[\d０-９]+)?|\.\d+)(?:[eE][+-]?\d+)?)`,
    `(?<bare>${bareName})`,
    String.raw`\[(?<name>(?:[^\]]|\]\])*)(?<bracket>\])?`,
    `["“”](?<double>(?:[^"“”]|"")*)(?<doubleEnd>["“”])?`,
    `'(?<single>(?:[^']|'')*)(?<singleEnd>')?`,
    String.raw`[<>=!]=|<>|&&|\|\||\S`,
  ].join('|'),
  'gu',
);

const keywords = ['and', 'or', 'not', 'true', 'false'];
const spellings = new Map(
  Object.entries({ '==': '=', '<>': '!=', '≠': '!=', '≤': '<=', '≥': '>=', '×': '*', '÷': '/', '−': '-' }),
)
  .set('&&', 'and')
  .set('||', 'or')
  .set('!', 'not');

/** It never fails, so that half an expression can be completed. */
export function tokensOf(source: string): ExpressionToken[] {
  return [...source.matchAll(tokenPattern)].map(({ 0: whole, index: start, groups = {} }): ExpressionToken => {
    const span = { start, end: start + whole.length };
    const enclosed = (
      is: ExpressionToken['is'],
      word: string,
      sign: string,
      closing: string | undefined,
    ): ExpressionToken => ({
      ...span,
      is,
      word: word.replaceAll(sign + sign, sign).normalize('NFC'),
      lacks: closing ? undefined : sign,
    });
    if (groups.name !== undefined) return enclosed('name', groups.name.trim(), ']', groups.bracket);
    if (groups.double !== undefined) return enclosed('text', groups.double, '"', groups.doubleEnd);
    if (groups.single !== undefined) return enclosed('text', groups.single, "'", groups.singleEnd);
    if (groups.bare && !keywords.includes(whole.toLowerCase()))
      return { ...span, is: 'name', word: whole.normalize('NFC') };
    // Full-width digits and signs come from Korean keyboards.
    const word = whole.normalize('NFKC').toLowerCase();
    return { ...span, is: groups.number ? 'number' : 'sign', word: spellings.get(word) ?? word };
  });
}

const isBare = new RegExp(`^${bareName}$`, 'u');

/** A name as an expression spells it. */
export const printName = (name: string): string =>
  isBare.test(name) && !keywords.includes(name.toLowerCase()) ? name : `[${name.replaceAll(']', ']]')}]`;

export const printText = (words: string): string => `"${words.replaceAll('"', '""')}"`;

/** From the loosest to the tightest. */
const levels = [['or'], ['and'], ['=', '!=', '<', '<=', '>', '>='], ['&'], ['+', '-'], ['*', '/', '%'], ['^']];
const levelOf = (sign: string): number => levels.findIndex((signs) => signs.includes(sign));

/** Throws an `ExpressionFault`. */
export function parseExpression(source: string): Expression {
  const atEnd = { start: source.length, end: source.length };
  if (source.length > limits.expressionLength)
    throw new ExpressionFault(messages.tooLong(limits.expressionLength), { ...atEnd, start: limits.expressionLength });
  const tokens = tokensOf(source);
  let [at, depth] = [0, 0];

  const take = (sign: string): ExpressionToken | undefined =>
    tokens[at]?.is === 'sign' && tokens[at]?.word === sign ? tokens[at++] : undefined;

  function fail(token: ExpressionToken | undefined): never {
    if (!token) throw new ExpressionFault(messages.unfinished, atEnd);
    const isSecondWord = token.is === 'name' && tokens[tokens.indexOf(token) - 1]?.is === 'name';
    const say = isSecondWord ? messages.needsBrackets : messages.unexpected;
    throw new ExpressionFault(say(source.slice(token.start, token.end)), token);
  }

  function next(): ExpressionToken {
    const token = tokens[at++] ?? fail(undefined);
    if (token.lacks) throw new ExpressionFault(messages.unclosed(token.lacks), token);
    return token;
  }

  function close(opening: ExpressionToken): number {
    if (at >= tokens.length) throw new ExpressionFault(messages.unclosed(')'), opening);
    return (take(')') ?? fail(tokens[at])).end;
  }

  function call(name: ExpressionToken, opening: ExpressionToken): Expression {
    const inputs = tokens[at]?.word === ')' && tokens[at]?.is === 'sign' ? [] : [expression(0)];
    while (take(',')) inputs.push(expression(0));
    return { is: 'call', name, inputs, start: name.start, end: close(opening) };
  }

  function operand(): Expression {
    const token = next();
    const { is, word, start, end } = token;
    if (is === 'text') return { is: 'value', value: word, start, end };
    if (is === 'number') {
      if (!Number.isFinite(Number(word))) throw new ExpressionFault(messages.tooLarge, token);
      return { is: 'value', value: Number(word), start, end };
    }
    if (is === 'name') {
      const opening = take('(');
      return opening ? call(token, opening) : { is: 'name', name: token, start, end };
    }
    if (word === 'true' || word === 'false') return { is: 'value', value: word === 'true', start, end };
    if (word === '(') {
      const inner = expression(0);
      const closed = close(token);
      // A text keeps its own place, where a rename rewrites it.
      return inner.is === 'value' ? inner : { ...inner, start, end: closed };
    }
    if (word !== '-' && word !== 'not') fail(token);
    const input = expression(levelOf(word === '-' ? '^' : '='));
    return { is: 'prefix', sign: word, input, start, end: input.end };
  }

  function expression(loosest: number): Expression {
    if (++depth > limits.nesting) throw new ExpressionFault(messages.tooDeep(limits.nesting), tokens[at] ?? atEnd);
    let left = operand();
    while (take('.')) {
      const name = next();
      left = name.is === 'name' ? { is: 'name', name, of: left, start: left.start, end: name.end } : fail(name);
    }
    for (let sign = tokens[at]; sign?.is === 'sign' && levelOf(sign.word) >= loosest; sign = tokens[at]) {
      at++;
      const right = expression(levelOf(sign.word) + (sign.word === '^' ? 0 : 1));
      left = { is: 'infix', sign: sign.word, left, right, start: left.start, end: right.end };
    }
    depth--;
    return left;
  }

  // Spreadsheets begin with it.
  take('=');
  const whole = expression(0);
  return at < tokens.length ? fail(tokens[at]) : whole;
}
