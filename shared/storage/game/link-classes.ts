import type { Column, Shape } from '../../schema/column';
import type { GameModel } from './model';

/** Each class's columns, in which an object can find the columns of the classes that it names. */
export function linkClasses(classes: GameModel['classes']): Record<string, readonly Column[]> {
  const columnsOf = (name: string): readonly Column[] => linked.get(name) ?? [];

  function link<Part extends Shape>(shape: Part): Part {
    if (shape.type === 'object') return { ...shape, columnsOf };
    if (shape.type === 'list' || shape.type === 'dictionary') return { ...shape, of: link(shape.of) };
    return shape.type === 'record' ? { ...shape, columns: shape.columns.map(link) } : shape;
  }

  const linked = new Map(Object.entries(classes).map(([name, { columns }]) => [name, columns.map(link)]));
  return Object.fromEntries(linked);
}
