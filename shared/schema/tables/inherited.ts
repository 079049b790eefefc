// Format 1 wrote no rules down: it played as the sample game does. So a workspace that has not switched off the part
// `sample` has that template's statuses and mechanics, wherever its own rules.json does not say otherwise.
import template from '../../../data/gridspire/rules.json' with { type: 'json' };
import type { JsonObject } from '../../base/json/value';
import { text } from '../../base/text';
import { aboutParts, gameParts, type GamePart } from '../../rules/game-parts';
import { isNew, type Columns } from './role';

type Records = Readonly<Record<string, JsonObject>>;

export function inheriting(section: 'statuses' | 'mechanics') {
  const inherited: Records = template[section];
  const partOfRecord = (id: string): GamePart | undefined => gameParts.find((part) => part === inherited[id]?.part);
  return { inherited, partOfRecord };
}

export const partColumn = {
  part: {
    name: text('Belongs to', '속한 기능'),
    help: text(
      "One of the sample's is left out while this part is off.",
      '샘플의 항목은 이 기능이 꺼져 있으면 빠집니다.',
    ),
    type: 'choice',
    choices: gameParts.map((value) => ({ value, name: aboutParts[value].name })),
    part: 'sample',
    readOnly: true,
    ...isNew,
  },
} as const satisfies Columns;
