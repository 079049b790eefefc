// Which value of a list or a nested record the caret is in, in a cell's text such as `{Label: Pray; Card: Str`.
import type { Column, Shape } from '#shared/schema/column';
import { findChoice } from '#shared/schema/types/choice';
import { unquoted } from '#shared/schema/types/items';

export interface TypingPlace {
  /** A record itself, where the name of one of its columns is due. */
  shape: Shape;
  /** Where the word being typed starts. */
  start: number;
  isInBrackets: boolean;
}

interface Level {
  shape: Shape;
  /** In a record, the column whose name has been typed. */
  part?: Shape;
  /** Undefined once the item has ended in a bracket. */
  start?: number;
}

const holdsOthers = ({ type }: Shape): boolean => ['record', 'list', 'choices', 'vector'].includes(type);
const innerOf = ({ shape, part }: Level): Shape | undefined => (shape.type === 'list' ? shape.of : part);

export function typingPlace(field: Column, before: string): TypingPlace | undefined {
  // One record of a list may be written without its braces.
  const isBare = field.type === 'list' && field.of.type === 'record' && !before.trimStart().startsWith('{');
  let level: Level = { shape: isBare ? field.of : field, start: 0 };
  const outer: Level[] = [];
  for (const { 0: token, index } of before.matchAll(/"(?:[^"\\]|\\.)*"|[^\s]/g)) {
    const { shape, start } = level;
    const inner = innerOf(level);
    const word = before.slice(start ?? 0, index).trim();
    if (token === '"') return undefined;
    if ('{[('.includes(token) && inner && holdsOthers(inner) && word === '') {
      outer.push({ shape });
      level = { shape: inner, start: index + 1 };
    } else if ('}])'.includes(token)) level = outer.pop() ?? level;
    else if (token === (shape.type === 'record' ? ';' : ',')) level = { shape, start: index + 1 };
    else if (token === ':' && shape.type === 'record' && !level.part) {
      const key = findChoice(
        shape.columns.map(({ key: value, name }) => ({ value, name })),
        unquoted(word),
      );
      const part = shape.columns.find((column) => column.key === key);
      level = { shape, part, start: part && index + 1 };
    }
  }
  const inner = innerOf(level);
  // What holds other values is offered nothing until its bracket is open.
  if (level.start === undefined || (inner && holdsOthers(inner))) return undefined;
  const start = before.length - before.slice(level.start).trimStart().length;
  return { shape: inner ?? level.shape, start, isInBrackets: outer.length > 0 || level.shape.type === 'record' };
}
