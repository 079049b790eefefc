// How a field looks in its cell, where that is more than its text.
import CheckBox from '@mui/icons-material/CheckBox';
import CheckBoxOutlineBlank from '@mui/icons-material/CheckBoxOutlineBlank';
import type { ReactNode } from 'react';
import { asList } from '#shared/json/value';
import type { Field } from '#shared/model/fields';
import { runsOf } from '#shared/model/runs';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { nameOfId } from '#shared/workspace/workspace';
import { colorOf, rarityColors } from '../cards/colors';
import { Notation } from '../cards/Notation';
import type { Reading } from '../table/column';
import { Dot } from '../widgets/Dot';
import { appliesTo } from './applies';

const withDot = (color: string | undefined, text: ReactNode, square?: boolean): ReactNode => (
  <>
    {color && <Dot color={color} square={square} />}
    {text}
  </>
);

/** In Korean the name column leads with the Korean name, where there is one. */
function nameContent(entry: Entry, { language }: Reading): ReactNode {
  const shown = nameOf(entry)[language];
  const { name } = entry.value;
  return (
    <>
      {shown}
      {shown !== name && name !== '' && entry.kind !== 'constants' && (
        <span className="faint" style={{ fontWeight: 400 }}>
          {' '}
          {name}
        </span>
      )}
    </>
  );
}

export function cellContent(entry: Entry, field: Field, reading: Reading): ReactNode {
  const { workspace, language } = reading;
  const value = fieldValue(entry, field.key);
  const text = fieldText(workspace, entry, field, language);
  if (!appliesTo(entry, field)) return null;
  if (field.key === 'name') return nameContent(entry, reading);
  if (field.key === 'rarity' && entry.kind === 'cards') return withDot(rarityColors[entry.value.rarity], text, true);
  if (field.key === 'state') return <span className={value === 'ready' ? 'faint' : 'pill'}>{text}</span>;
  if (field.type === 'id') return <span className="id">{text}</span>;
  if (field.type === 'effects') return <Notation text={text} />;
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
  if (field.type !== 'references' && field.type !== 'deck') return text;
  const ids = asList(value).filter((id) => typeof id === 'string');
  return runsOf(ids, () => true).map(({ item, times }, index) => (
    <span key={index} className="pill">
      {nameOfId(workspace, field.type === 'references' ? field.to : 'cards', item)[language]}
      {times > 1 && ` ×${times}`}
    </span>
  ));
}
