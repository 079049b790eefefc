// Changes in designers' terms: "Fireball: cost 2 → 1".
import { asList } from '../../base/json/value';
import { text, type Language } from '../../base/text';
import { specialNames } from '../../base/value-messages';
import { printPieces } from '../../rules/notation/parse';
import { isDeck, targetOfColumn, type Column } from '../../schema/column';
import { findColumn, findHidden } from '../../schema/table';
import { effectsIn, fieldValue, isUnreadable, nameOf, type Entry } from '../entry';
import { fieldText, referenceText } from '../field-text';
import { referencesOf, type Reference } from '../references';
import { vocabularyOf } from '../vocabulary';
import { findEntry, openWorkspace, type Workspace } from '../workspace';
import { isUnknown, type RecordChange } from './compare';
import { changeWords as words } from './messages';

export interface FieldDifference {
  key: string;
  label: string;
  from: string;
  to: string;
}

/** A long list is compared piece by piece, so that only the pieces that differ are shown. */
function piecesOf(workspace: Workspace, entry: Entry, field: Column, language: Language): string[] {
  if (isUnreadable(entry, field.key)) return [fieldText(workspace, entry, field, language)];
  if (field.type === 'effects') return printPieces(effectsIn(entry, field.key), vocabularyOf(workspace), language);
  if (!isDeck(field)) return [fieldText(workspace, entry, field, language)];
  return [...new Set(deckOf(entry, field))].map((id) => copiesText(workspace, entry, field, id, language));
}

const deckOf = (entry: Entry, { key }: Column): readonly string[] =>
  asList(fieldValue(entry, key)).filter((id) => typeof id === 'string');

const copiesText = (workspace: Workspace, entry: Entry, field: Column, id: string, language: Language): string =>
  `${referenceText(workspace, targetOfColumn(field) ?? entry.kind, id, language)} ×${deckOf(entry, field).filter((other) => other === id).length}`;

/** Each of `others` cancels one equal piece. */
const without = (pieces: string[], others: readonly string[]): string[] =>
  others.reduce((rest, other) => (rest.includes(other) ? rest.toSpliced(rest.indexOf(other), 1) : rest), pieces);

const inherited = text('(inherited)', '(물려받음)');

const noNames = openWorkspace([]);

export function fieldDifferences(
  workspace: Workspace,
  { before, after, fields }: RecordChange,
  language: Language,
): FieldDifference[] {
  return fields.flatMap((key) => {
    if (!before || !after) return [];
    const field = findColumn(after.table, key) ?? findColumn(before.table, key) ?? findHidden(after.table, key);
    if (!field) return [];
    if (isUnknown(before, key) || isUnknown(after, key)) {
      const [from = '', to = ''] = [before, after].map((entry) =>
        isUnknown(entry, key)
          ? inherited[language]
          : fieldText(workspace, entry, findColumn(entry.table, key) ?? field, language) ||
            specialNames.nothing[language],
      );
      return [{ key, label: field.name[language], from, to }];
    }
    // Where an old id names nothing any more, a rename reads best with ids on both sides.
    const isRetired = ({ to, id, path }: Reference): boolean => path[0] === key && !findEntry(workspace, to, id);
    const names = field.type !== 'effects' && referencesOf(before).some(isRetired) ? noNames : workspace;
    const [olds = [], news = []] = [before, after].map((entry) =>
      piecesOf(names, entry, findColumn(entry.table, key) ?? field, language),
    );
    const [gone, come] = [without(olds, news), without(news, olds)];
    const show = (pieces: string[], entry: Entry, other: Entry): string => {
      if (gone.length > 0 && come.length > 0) return pieces.join(field.type === 'effects' ? ' + ' : ', ');
      // Where pieces only went, or only came, showing them alone would say that the other side has nothing at all.
      const isRecounted = isDeck(field) && gone.length + come.length > 0 && olds.length > 0 && news.length > 0;
      if (!isRecounted) return fieldText(workspace, entry, findColumn(entry.table, key) ?? field, language);
      const lacking = [...new Set(deckOf(other, field))].filter((id) => !deckOf(entry, field).includes(id));
      return [...pieces, ...lacking.map((id) => copiesText(names, entry, field, id, language))].join(', ');
    };
    const [from, to] = [show(gone, before, after), show(come, after, before)];
    const nothing = specialNames.nothing[language];
    return [{ key, label: field.name[language], from: from || nothing, to: to || nothing }];
  });
}

/** "Cost" becomes "cost" inside a sentence, but "HP" and "Korean name" stay. */
const midSentence = (label: string): string =>
  /^(?:[A-Z]{2}|Korean|\w+ [A-Z][a-z])/.test(label) ? label : label.charAt(0).toLowerCase() + label.slice(1);
export const excerptOf = (content: string, most = 60): string => {
  const characters = [...new Intl.Segmenter().segment(content.replace(/\s+/g, ' ').slice(0, most * 4))].map(
    ({ segment }) => segment,
  );
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : characters.join('');
};

/** Two long texts are shown from just before where they differ, or they would read the same. */
function fromAndTo({ from, to }: FieldDifference): string {
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  const start = shared < 40 ? 0 : from.lastIndexOf(' ', shared - 15) + 1;
  return [from, to].map((content) => excerptOf(start === 0 ? content : `…${content.slice(start)}`)).join(' → ');
}

export function describeChange(workspace: Workspace, change: RecordChange, language: Language): string {
  const { before, after } = change;
  if (!before || !after) {
    const entry = before ?? after;
    return entry ? excerptOf((before ? words.removed : words.added)(entry.table, nameOf(entry))[language], 100) : '';
  }
  const differences = fieldDifferences(workspace, change, language);
  const parts = differences.map((difference) => `${midSentence(difference.label)} ${fromAndTo(difference)}`);
  return `${excerptOf(nameOf(after)[language])}: ${parts.join(', ')}`;
}
