// How a field looks in its cell, where that is more than its text.
import CheckBox from '@mui/icons-material/CheckBox';
import CheckBoxOutlineBlank from '@mui/icons-material/CheckBoxOutlineBlank';
import type { ReactNode } from 'react';
import { asList, asObject } from '#shared/base/json/value';
import { runsOf } from '#shared/base/repeats';
import { allElements, allElementsName } from '#shared/rules/effects';
import { targetOfColumn, type Column } from '#shared/schema/column';
import { cardColumns, type Card } from '#shared/schema/tables/cards';
import { appliesTo } from '#shared/workspace/applies';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { nameOfId } from '#shared/workspace/workspace';
import { colorOf } from './cards/colors';
import { Notation } from './cards/Notation';
import type { Reading } from './grid/column';

const withDot = (color: string | undefined, text: ReactNode, square?: boolean): ReactNode => (
  <>
    {color && <span className={square ? 'dot square' : 'dot'} style={{ color }} />}
    {text}
  </>
);

/** A record with no name of its own shows, more faintly, what it goes by. */
function nameContent(entry: Entry, field: Column, { language }: Reading): ReactNode {
  const shown = nameOf(entry)[language];
  if (field.readOnly || fieldValue(entry, field.key) !== '') return shown;
  return <span className={shown === entry.id ? 'id' : 'faint'}>{shown}</span>;
}

/** Notation can set these fields too, so they show beside it. */
function traitPills(
  { element, elementCount, requires, consumes, exhaust }: Card,
  { workspace, language }: Reading,
): ReactNode {
  const elementName = element === allElements ? allElementsName : nameOfId(workspace, 'elements', element ?? '');
  const traits = [
    element !== undefined && `${elementName[language]} +${elementCount}`,
    requires !== undefined &&
      `${cardColumns.requires.name[language]} ${nameOfId(workspace, 'statuses', requires)[language]}`,
    consumes && cardColumns.consumes.name[language],
    exhaust && cardColumns.exhaust.name[language],
  ];
  return traits.map(
    (trait, index) =>
      trait && (
        <span key={index} className="pill faint">
          {trait}
        </span>
      ),
  );
}

export function cellContent(entry: Entry, field: Column, reading: Reading): ReactNode {
  const { workspace, language } = reading;
  const value = fieldValue(entry, field.key);
  const text = fieldText(workspace, entry, field, language);
  if (!appliesTo(entry, field)) return null;
  if (field.key === 'name') return nameContent(entry, field, reading);
  const color = field.type === 'choice' && field.choices.find((choice) => choice.value === value)?.color;
  if (color) return withDot(color, text, true);
  if (field.key === 'state' && field.open) return <span className={value === 'ready' ? 'faint' : 'pill'}>{text}</span>;
  if (field.type === 'id') return <span className="id">{text}</span>;
  if (field.type === 'effects' && entry.kind === 'cards')
    return (
      <>
        <Notation text={text} /> {traitPills(entry.value, reading)}
      </>
    );
  if (field.type === 'color')
    return withDot(colorOf(workspace, entry.kind, entry.id), <span className="id">{text}</span>);
  if (field.type === 'reference' && typeof value === 'string')
    return withDot(colorOf(workspace, field.to, value), text);
  if (field.type === 'boolean')
    return value ? (
      <CheckBox className="tick" color="primary" titleAccess={text} />
    ) : (
      <CheckBoxOutlineBlank className="tick" color="disabled" titleAccess={text} />
    );
  const kind = field.type === 'lineup' ? 'units' : field.type === 'list' && targetOfColumn(field);
  if (!kind) return text;
  const ids = asList(value)
    .map((item) => (field.type === 'lineup' ? asObject(item).unit : item))
    .filter((id) => typeof id === 'string');
  return runsOf(ids, () => true).map(({ item, times }, index) => (
    <span key={index} className="pill">
      {nameOfId(workspace, kind, item)[language]}
      {times > 1 && ` ×${times}`}
    </span>
  ));
}
