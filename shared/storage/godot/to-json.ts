import type { Json, JsonObject } from '../../base/json/value';
import { limits } from '../../base/limits';
import type { Span } from '../../base/span';
import { attributeOf, referredSection, type Tres, type TresNode, type TresSection } from './syntax';

/** How many characters of sub-resources may be shown more than once. Shared ones could otherwise multiply without end. */
const repeatAllowance = 1_000_000;

/**
 * The main object's fields. A sub-resource is shown in place, an external one as its path, and a vector or a colour as
 * a list. A reference that cannot be followed any further stays as it is written.
 */
export function mainObjectOf(tres: Tres): JsonObject {
  const [shown, open] = [new Set<TresSection>(), new Set<TresSection>()];
  let allowance = repeatAllowance;
  const written = ({ start, end }: Span): string => tres.source.slice(start, end);

  function fieldsOf(section: TresSection, depth: number): JsonObject {
    if (shown.has(section)) allowance -= section.end - section.start;
    shown.add(section);
    open.add(section);
    const fields = [...section.properties].map(([key, { value }]): [string, Json] => [key, jsonOf(value, depth + 1)]);
    open.delete(section);
    return Object.fromEntries(fields);
  }

  function followed(node: TresNode, depth: number): Json {
    const target = referredSection(tres, node);
    if (target?.tag !== 'sub_resource') return attributeOf(target, 'path') ?? written(node);
    const stops = open.has(target) || depth > limits.nesting || (shown.has(target) && allowance < 0);
    return stops ? written(node) : fieldsOf(target, depth);
  }

  function jsonOf(node: TresNode, depth: number): Json {
    switch (node.type) {
      case 'scalar':
      case 'word':
        return node.value;
      case 'reference':
        return followed(node, depth);
      case 'list': {
        const items = node.items.map((item) => jsonOf(item, depth + 1));
        return ['NodePath', 'StringName', 'Resource'].includes(node.name) ? (items.at(-1) ?? '') : items;
      }
      case 'dictionary':
        return Object.fromEntries(
          node.entries.map(([key, value]) => [
            key.type === 'scalar' ? String(key.value) : written(key),
            jsonOf(value, depth + 1),
          ]),
        );
    }
  }

  return fieldsOf(tres.main, 0);
}
