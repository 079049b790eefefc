// In Korean the first column holds the name that the face shows, and the English name takes the Korean one's column.
import { text } from '#shared/base/text';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { isEditable, type GridColumn } from './grid/column';

export const englishName = text('English name', '영어 이름');
const hasHangul = (words: string): boolean => /\p{Script=Hangul}/u.test(words);
const nameAt = (entry: Entry | undefined, key: 'name' | 'nameKo'): string => {
  const value = entry && fieldValue(entry, key);
  return typeof value === 'string' ? value : '';
};

/** A record with one name goes on having one, unless Korean is typed over an English name. */
const shownName: GridColumn['store'] = (typed, entry, others) => {
  const name = others.name ?? nameAt(entry, 'name');
  const isSecondName = nameAt(entry, 'nameKo') !== '' || (hasHangul(typed) && name !== '' && !hasHangul(name));
  if (isSecondName) return { nameKo: typed === name ? '' : typed };
  return typed === nameAt(entry, 'name') && others.name !== undefined ? {} : { name: typed };
};

export function withKoreanNames(columns: readonly GridColumn[]): readonly GridColumn[] {
  const [name, nameKo] = ['name', 'nameKo'].map((key) => columns.find(({ id }) => id === key));
  if (!isEditable(name) || name.field.type !== 'text' || nameKo?.field?.type !== 'text') return columns;
  const shown: GridColumn = {
    ...name,
    shows: ['nameKo', 'name'],
    store: shownName,
    text: (entry) => nameAt(entry, 'nameKo') || nameAt(entry, 'name'),
    render: (entry, reading) =>
      nameAt(entry, 'nameKo') === '' ? (
        name.render?.(entry, reading)
      ) : (
        <>
          {nameAt(entry, 'nameKo')} <span className="faint">{nameAt(entry, 'name')}</span>
        </>
      ),
  };
  const { width, shownByDefault } = nameKo;
  const english = { ...name, id: 'nameEn', label: englishName, width, shownByDefault, render: undefined };
  return columns.map((column) => (column === name ? shown : column === nameKo ? english : column));
}
