// A place in a record, in the words of its form: "Choices 2 › Card".
import type { JsonPath } from '../base/json/value';
import { inEachLanguage, verbatim, type Text } from '../base/text';
import type { Shape } from './column';
import type { Table } from './table';

/** A column's name or an item's number for each step, as far as lists and nested records lead. */
function stepsIn(shape: Shape, [step, ...rest]: JsonPath): (Text | number)[] {
  if (shape.type === 'list' && typeof step === 'number') return [step + 1, ...stepsIn(shape.of, rest)];
  if (shape.type === 'dictionary' && step !== undefined) return [verbatim(String(step)), ...stepsIn(shape.of, rest)];
  const classes = shape.type === 'object' ? shape.classes.flatMap((name) => shape.columnsOf?.(name) ?? []) : [];
  const column = (shape.type === 'record' ? shape.columns : classes).find(({ key }) => key === step);
  return column ? [column.name, ...stepsIn(column, rest)] : [];
}

const stepsOf = ({ columns }: Table, path: JsonPath) => stepsIn({ type: 'record', columns }, path);

const spelled = (steps: readonly (Text | number)[]): Text =>
  inEachLanguage((language) =>
    steps.map((step, at) => (typeof step === 'number' ? ` ${step}` : (at > 0 ? ' › ' : '') + step[language])).join(''),
  );

/** What the columns do not name, such as a part of an effect, goes by its path in the file. */
export function nameOfPath(table: Table, path: JsonPath): Text {
  const steps = stepsOf(table, path);
  return steps.length === path.length ? spelled(steps) : verbatim(path.join('.'));
}

/** The innermost column that holds the path, so that the cards of one deck are in one place. */
export function nameOfPlace(table: Table, path: JsonPath): Text {
  const columnsDeep = stepsOf(table, path).findLastIndex((step) => typeof step !== 'number') + 1;
  return nameOfPath(table, path.slice(0, Math.max(1, columnsDeep)));
}
