// Checks an expression's names and types once, and turns it into closures.
import { closestWord } from '../../base/closest-word';
import { Failure } from '../../base/failure';
import { foldId } from '../../base/ids';
import type { Span } from '../../base/span';
import type { Text } from '../../base/text';
import { functions, ifSignature, signatures, type Input } from './functions';
import { expressionMessages as messages, typeNames } from './messages';
import { ExpressionFault, parseExpression, printName, printText, type Expression, type ExpressionToken } from './parse';
import {
  asWords,
  bounded,
  finite,
  isEqual,
  isValues,
  itemsIn,
  tidy,
  type Named,
  type Scope,
  type Term,
  type Type,
  type Value,
} from './values';

/** A place that names a member or a choice, with today's `spelling` of it, or that names a record by its id. */
export type Mention<Context> = Span & ({ spelling: string } | { scope: Scope<Context>; id: string });

/** An expression with a fault still has the mentions that could be made out. */
export type Compiled<Context> = { mentions: Mention<Context>[] } & (
  { term: Term<Context>; fault?: undefined } | { term?: undefined; fault: ExpressionFault }
);

/** By its key, an earlier key, or either of its names. A name that two have leads to neither. */
function findNamed<Item extends Named>(members: readonly Item[], word: string): Item | undefined {
  const exact = members.find(({ key }) => key === word) ?? members.find(({ was }) => was?.includes(word));
  if (exact) return exact;
  const [only, another] = members.filter(({ key, name }) => [key, name.en, name.ko].map(foldId).includes(foldId(word)));
  return another ? undefined : only;
}

type Operation = (a: Value, b: Value) => Value;

const both =
  (run: (a: number, b: number) => number): Operation =>
  (a, b) =>
    typeof a === 'number' && typeof b === 'number' ? finite(run(a, b)) : undefined;
/** An empty value adds nothing. */
const either =
  (sign: number): Operation =>
  (a, b) =>
    a === undefined && b === undefined ? undefined : finite(Number(a ?? 0) + sign * Number(b ?? 0));
const ordered =
  (holds: (a: number, b: number) => boolean): Operation =>
  (a, b) =>
    typeof a === 'number' && typeof b === 'number' && holds(tidy(a), tidy(b));

const infixes: Partial<Record<string, [takes: 'number' | 'value' | 'like', 'number' | 'text' | 'boolean', Operation]>> =
  {
    '+': ['number', 'number', either(1)],
    '-': ['number', 'number', either(-1)],
    '*': ['number', 'number', both((a, b) => a * b)],
    '/': ['number', 'number', both((a, b) => a / b)],
    '%': ['number', 'number', both((a, b) => a - b * Math.floor(tidy(a / b) || a / b))],
    '^': ['number', 'number', both((a, b) => a ** b)],
    '<': ['number', 'boolean', ordered((a, b) => a < b)],
    '<=': ['number', 'boolean', ordered((a, b) => a <= b)],
    '>': ['number', 'boolean', ordered((a, b) => a > b)],
    '>=': ['number', 'boolean', ordered((a, b) => a >= b)],
    '=': ['like', 'boolean', isEqual],
    '!=': ['like', 'boolean', (a, b) => !isEqual(a, b)],
    '&': ['value', 'text', (a, b) => bounded(asWords(a) + asWords(b))],
  };

const nameOfType = <Context>({ of }: Type<Context>): Text => typeNames[typeof of === 'string' ? of : 'record'];
const isNothing = (node: Expression): boolean => node.is === 'value' && node.value === '';

class Compiler<Context> {
  readonly mentions: Mention<Context>[] = [];

  constructor(
    private readonly source: string,
    private readonly scope: Scope<Context>,
  ) {}

  private spelling({ start, end }: Span): string {
    return this.source.slice(start, end);
  }

  private mismatch(node: Expression, is: Text, wanted: Text, hint?: Text): never {
    const fault = messages.mismatch(this.spelling(node), is, wanted);
    throw new ExpressionFault(hint ? messages.withHint(fault, hint) : fault, node);
  }

  /** A record stands for its id. */
  plain(node: Expression, term = this.term(node), wanted = typeNames.text): Term<Context> {
    const { of, isList, read } = term;
    if (typeof of === 'string') return term;
    const idOf = of.idOf ?? this.mismatch(node, typeNames.record, wanted, this.partHint(node, of));
    const id = (value: Value): Value => (typeof value === 'object' ? idOf(value) : undefined);
    return {
      of: 'text',
      isList,
      read: (record, context) => (isList ? itemsIn(read(record, context)).map(id) : id(read(record, context))),
    };
  }

  private partHint(node: Expression, { members }: Scope<Context>): Text | undefined {
    const last = members.at(-1);
    return last && messages.partHint(`${this.spelling(node)}.${printName(last.key)}`);
  }

  private typed(node: Expression, wanted: Type<Context>['of'], term = this.term(node), hint?: Text): Term<Context> {
    if (term.of === wanted) return term;
    if (wanted === 'text' && typeof term.of === 'object') return this.plain(node, term);
    const advice = typeof term.of === 'object' ? this.partHint(node, term.of) : term.of === 'text' ? hint : undefined;
    return this.mismatch(node, nameOfType(term), nameOfType({ of: wanted }), advice);
  }

  private single(node: Expression, term = this.term(node)): Term<Context> {
    return term.isList ? this.mismatch(node, typeNames.list, nameOfType(term), messages.listHint) : term;
  }

  /** `node` as a value that can be compared with `other`. */
  private like(node: Expression, other: Expression, { of, choices }: Type<Context>, term = this.term(node)) {
    if (isNothing(node)) return term;
    if (node.is === 'value' && typeof node.value === 'string') {
      const { start, end, value } = node;
      if (typeof of === 'object') this.mentions.push({ start, end, scope: of, id: value });
      if (choices) {
        const key = findNamed(choices, value)?.key;
        const keys = choices.map((choice) => choice.key);
        if (key === undefined)
          throw new ExpressionFault(messages.unknownChoice(value, this.spelling(other), keys), node);
        this.mentions.push({ start, end, spelling: printText(key) });
        return { ...term, read: () => key };
      }
    }
    return isNothing(other) ? this.plain(node, term) : this.typed(node, typeof of === 'object' ? 'text' : of, term);
  }

  private member(scope: Scope<Context>, { word, start, end }: ExpressionToken): Term<Context> {
    const member = findNamed(scope.members, word);
    if (!member) {
      const guess = closestWord(
        word,
        scope.members.map(({ key }) => key),
      );
      throw new ExpressionFault(messages.unknownName(word, scope.name, guess && printName(guess)), { start, end });
    }
    this.mentions.push({ start, end, spelling: printName(member.key) });
    try {
      return member.term();
    } catch (error) {
      throw error instanceof Failure ? new ExpressionFault(error.text, { start, end }) : error;
    }
  }

  /** Of a list of records, it is the list of their values. */
  private path(node: Expression, name: ExpressionToken): Term<Context> {
    const holder = this.term(node);
    if (typeof holder.of === 'string') this.mismatch(node, nameOfType(holder), typeNames.record);
    const inner = this.member(holder.of, name);
    const isList = holder.isList || inner.isList;
    return {
      ...inner,
      isList,
      read(record, context) {
        const held = holder.read(record, context);
        if (!isList) return typeof held === 'object' ? inner.read(held, context) : undefined;
        const values: Value[] = [];
        for (const item of itemsIn(held))
          if (typeof item === 'object')
            for (const value of itemsIn(inner.read(item, context))) bounded(values).push(value);
        return values;
      },
    };
  }

  private choice(node: Span, [test, then, otherwise, extra]: Expression[]): Term<Context> {
    if (!test || !then || extra) throw new ExpressionFault(messages.usage(ifSignature.usage), node);
    const holds = this.single(test, this.typed(test, 'boolean')).read;
    // An empty text stands for an empty cell of any type.
    const branch = (each: Expression | undefined) =>
      each && !isNothing(each) ? this.single(each, this.plain(each)) : undefined;
    const [first, second] = [branch(then), branch(otherwise)];
    if (first && second && otherwise) this.typed(otherwise, first.of, second);
    return {
      of: (first ?? second)?.of ?? 'text',
      read: (record, context) => (holds(record, context) ? first : second)?.read(record, context),
    };
  }

  private call(node: Span, name: ExpressionToken, inputs: Expression[]): Term<Context> {
    const word = name.word.toLowerCase();
    if (word === 'if') return this.choice(node, inputs);
    const called = functions.get(word);
    if (!called)
      throw new ExpressionFault(messages.unknownFunction(name.word, closestWord(word, [...signatures.keys()])), name);
    const { takes, count: [least, most] = [takes.length, takes.length] } = called;
    const [head] = inputs;
    if (!head || inputs.length < least || inputs.length > most)
      throw new ExpressionFault(messages.usage(called.usage), node);
    const first = this.term(head);
    const fit = (input: Expression, wanted: Input | undefined, term: Term<Context>): Term<Context> => {
      if (wanted === 'number' || wanted === 'text') return this.single(input, this.typed(input, wanted, term));
      if (wanted === 'numbers') return this.typed(input, 'number', term);
      if (wanted === 'item') return this.single(input, this.like(input, head, first, term));
      return wanted === 'values' ? this.plain(input, term) : term;
    };
    const terms = inputs.map((input, at) => fit(input, takes[at] ?? takes.at(-1), at === 0 ? first : this.term(input)));
    return { of: called.gives, read: (record, context) => called.run(terms.map(({ read }) => read(record, context))) };
  }

  private logic(sign: string, left: Expression, right: Expression): Term<Context> {
    const test = (node: Expression) => this.single(node, this.typed(node, 'boolean')).read;
    const [a, b, settles] = [test(left), test(right), sign === 'or'];
    return {
      of: 'boolean',
      read: (record, context) => (Boolean(a(record, context)) === settles ? settles : Boolean(b(record, context))),
    };
  }

  /** With a list on one side it is done for each item, so `count(deck.cost > 1)` counts cards. */
  private infix(sign: string, left: Expression, right: Expression): Term<Context> {
    const infix = infixes[sign];
    if (!infix) return this.logic(sign, left, right);
    const [takes, of, run] = infix;
    const [one, other] = [this.term(left), this.term(right)];
    const fit = (node: Expression, term: Term<Context>): Term<Context> =>
      takes === 'number'
        ? this.typed(node, 'number', term, sign === '+' ? messages.joinHint : undefined)
        : this.plain(node, term);
    const [a, b] =
      takes !== 'like'
        ? [fit(left, one), fit(right, other)]
        : left.is === 'value'
          ? [this.like(left, right, other, one), fit(right, other)]
          : [fit(left, one), this.like(right, left, one, other)];
    if (a.isList) this.single(right, b);
    return {
      of,
      isList: a.isList || b.isList,
      read(record, context) {
        const x = a.read(record, context);
        const y = b.read(record, context);
        return isValues(x) ? x.map((item) => run(item, y)) : isValues(y) ? y.map((item) => run(x, item)) : run(x, y);
      },
    };
  }

  term(node: Expression): Term<Context> {
    if (node.is === 'name') return node.of ? this.path(node.of, node.name) : this.member(this.scope, node.name);
    if (node.is === 'call') return this.call(node, node.name, node.inputs);
    if (node.is === 'infix') return this.infix(node.sign, node.left, node.right);
    if (node.is === 'value') {
      const { value } = node;
      return {
        of: typeof value === 'string' ? 'text' : typeof value === 'number' ? 'number' : 'boolean',
        read: () => value,
      };
    }
    const { of, read } = this.single(node.input, this.typed(node.input, node.sign === '-' ? 'number' : 'boolean'));
    const negated = either(-1);
    return {
      of,
      read: (record, context) => (of === 'number' ? negated(undefined, read(record, context)) : !read(record, context)),
    };
  }

  /** Goes on past faults, so that a rename reaches the sound names of a faulty expression. */
  mentionAll(node: Expression): void {
    const parts =
      node.is === 'call'
        ? node.inputs
        : node.is === 'infix'
          ? [node.left, node.right]
          : node.is === 'prefix'
            ? [node.input]
            : [];
    for (const part of parts) this.mentionAll(part);
    try {
      this.term(node);
    } catch (error) {
      if (!(error instanceof ExpressionFault)) throw error;
    }
  }
}

/** With `isPlain`, the result is made of numbers, texts, or yes and no, and holds no record. */
export function compileExpression<Context>(source: string, scope: Scope<Context>, isPlain = false): Compiled<Context> {
  const compiler = new Compiler(source, scope);
  const mentions = () => [...new Map(compiler.mentions.map((mention) => [mention.start, mention])).values()];
  let node: Expression | undefined;
  try {
    node = parseExpression(source);
    const term = isPlain ? compiler.plain(node) : compiler.term(node);
    return { term, mentions: mentions() };
  } catch (fault) {
    if (!(fault instanceof ExpressionFault)) throw fault;
    if (node) compiler.mentionAll(node);
    return { fault, mentions: mentions() };
  }
}
