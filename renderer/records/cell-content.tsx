// How a field looks in its cell, where that is more than its text.
import CheckBox from '@mui/icons-material/CheckBox';
import CheckBoxOutlineBlank from '@mui/icons-material/CheckBoxOutlineBlank';
import type { ReactNode } from 'react';
import { fieldNames, specialNames } from '#shared/i18n/fields';
import { asList, asObject } from '#shared/json/value';
import type { Card } from '#shared/model/card';
import { allElements } from '#shared/model/effects';
import type { Field } from '#shared/model/fields';
import { runsOf } from '#shared/model/runs';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { nameOfId } from '#shared/workspace/workspace';
import { colorOf, rarityColors } from '../cards/colors';
import { Notation } from '../cards/Notation';
import type { Reading } from '../table/column';
import { appliesTo } from './applies';

const withDot = (color: string | undefined, text: ReactNode, square?: boolean): ReactNode => (
  <>
    {color && <span className={square ? 'dot square' : 'dot'} style={{ color }} />}
    {text}
  </>
);

/** A record with no name of its own shows, more faintly, what it goes by. */
function nameContent(entry: Entry, field: Field, { language }: Reading): ReactNode {
  const shown = nameOf(entry)[language];
  if (field.readOnly || entry.value.name !== '') return shown;
  return <span className={shown === entry.id ? 'id' : 'faint'}>{shown}</span>;
}

/** Notation can set these fields too, so they show beside it. */
function traitPills(
  { element, elementCount, requires, consumes, exhaust }: Card,
  { workspace, language }: Reading,
): ReactNode {
  const elementName =
    element === allElements ? specialNames.allElements : nameOfId(workspace, 'elements', element ?? '');
  const traits = [
    element !== undefined && `${elementName[language]} +${elementCount}`,
    requires !== undefined && `${fieldNames.requires[language]} ${nameOfId(workspace, 'statuses', requires)[language]}`,
    consumes && fieldNames.consumes[language],
    exhaust && fieldNames.exhaust[language],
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

export function cellContent(entry: Entry, field: Field, reading: Reading): ReactNode {
  const { workspace, language } = reading;
  const value = fieldValue(entry, field.key);
  const text = fieldText(workspace, entry, field, language);
  if (!appliesTo(entry, field)) return null;
  if (field.key === 'name') return nameContent(entry, field, reading);
  if (field.key === 'rarity' && entry.kind === 'cards') return withDot(rarityColors[entry.value.rarity], text, true);
  if (field.key === 'state') return <span className={value === 'ready' ? 'faint' : 'pill'}>{text}</span>;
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
  if (field.type !== 'references' && field.type !== 'deck' && field.type !== 'lineup') return text;
  const kind = field.type === 'references' ? field.to : field.type === 'deck' ? 'cards' : 'units';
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
