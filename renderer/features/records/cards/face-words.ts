// What a card's face says, by the columns that the team's cards have. A column that they lack leaves no mark.
import { asList } from '#shared/base/json/value';
import type { Language } from '#shared/base/text';
import { standardColumn } from '#shared/schema/built-in';
import { findColumn } from '#shared/schema/table';
import type { Card } from '#shared/schema/tables/cards';
import { choiceName } from '#shared/schema/types/choice';
import { rulesText } from '#shared/workspace/card-text';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { findEntry, nameOfId, type Workspace } from '#shared/workspace/workspace';
import { choicesHeld, firstLongText } from '../looks';
import { isAsPlayed, isOwnColumn, keepsColumn } from '../own-columns';
import { colorOf } from './colors';
import { reachText } from './reach';

export interface FaceWords {
  cost: string;
  /** Its pool, the team's own choices such as a card type, and its rarity. */
  kinds: string[];
  lines: string[];
  flavour: string | undefined;
  reach: string;
  tags: string[];
  state: string;
  color: string;
  rarityColor: string | undefined;
}

const plainBody = '#55688f';

/** `card` is the entry's value, or that as a battle has changed it. */
export function faceWords(workspace: Workspace, entry: Entry<'cards'>, card: Card, language: Language): FaceWords {
  const { table } = entry;
  const standard = (key: string) => (standardColumn(table, key) ? findColumn(table, key) : undefined);
  const textOf = (key: string): string => {
    const column = standard(key);
    return column ? fieldText(workspace, entry, column, language) : '';
  };
  const heldIn = (key: string) => choicesHeld(entry, [standard(key) ?? []].flat()).map(({ choice }) => choice);
  const own = table.columns.filter((column) => column.onFace && isOwnColumn(table, column));
  const held = choicesHeld(entry, own);
  const namesIn = (type: string): string[] =>
    held.filter(({ column }) => column.type === type).map(({ choice }) => choiceName(choice)[language]);

  const generated = rulesText(card, vocabularyOf(workspace), entry.fields)[language];
  const rules = generated || (keepsColumn(table, 'effects') ? '' : textOf('effects'));
  const range = standard('range');
  const tags = keepsColumn(table, 'tags')
    ? card.tags.map((tag) => nameOfId(workspace, 'tags', tag)[language])
    : [textOf('tags')];
  // The records that the card lists, such as its keywords.
  const listed = own.flatMap((column) => {
    const kind = column.type === 'list' && column.of.type === 'reference' ? column.of.to : undefined;
    if (!kind) return [];
    return asList(fieldValue(entry, column.key)).flatMap((id) =>
      typeof id === 'string' ? nameOfId(workspace, kind, id)[language] : [],
    );
  });
  const isFilled = (words: string): boolean => words !== '';
  return {
    cost: textOf('cost'),
    kinds: [
      standard('pool') ? nameOfId(workspace, 'pools', card.pool)[language] : '',
      card.cardType === undefined ? '' : nameOfId(workspace, 'cardTypes', card.cardType)[language],
      ...namesIn('choice'),
      textOf('rarity'),
    ].filter(isFilled),
    lines: rules === '' ? [] : rules.split('\n'),
    flavour: own.flatMap((column) => firstLongText(entry, [column]) ?? []).join('\n') || undefined,
    reach: isAsPlayed(entry, 'range')
      ? reachText(card)[language]
      : range && textOf('range')
        ? `${range.name[language]} ${textOf('range')}`
        : '',
    tags: [...tags, ...namesIn('choices'), ...listed].filter(isFilled),
    state: card.state === 'ready' ? '' : textOf('state'),
    color:
      (card.cardType && findEntry(workspace, 'cardTypes', card.cardType)?.value.color) ??
      (standard('pool') && colorOf(workspace, 'pools', card.pool)) ??
      held.find(({ choice }) => choice.color)?.choice.color ??
      plainBody,
    rarityColor: heldIn('rarity')[0]?.color,
  };
}
