// How a field looks in its cell, where that is more than its text.
import CheckBox from '@mui/icons-material/CheckBox';
import CheckBoxOutlineBlank from '@mui/icons-material/CheckBoxOutlineBlank';
import { Fragment, type ReactNode } from 'react';
import { asList, asObject, isObject, own, type Json } from '#shared/base/json/value';
import { fileStem } from '#shared/base/paths';
import { runsOf } from '#shared/base/repeats';
import { isEmpty, isText, type Column, type Shape } from '#shared/schema/column';
import { choiceName, type Choice } from '#shared/schema/types/choice';
import { classOfObject, tellingColumns } from '#shared/schema/types/objects';
import { fileOfLink, hexOfChannels } from '#shared/schema/types/game-values';
import { appliesTo } from '#shared/workspace/applies';
import { fieldValue, nameOf, type Entry } from '#shared/workspace/entry';
import { valueText } from '#shared/workspace/field-text';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { colorOf } from './cards/colors';
import { drawnValue } from './drawn-values';
import { gameLinkTo } from './game-links';
import { LinkMark } from './LinkMark';
import { pictureIn } from './game-pictures';
import type { CellContext } from './grid/column';
import { Thumbnail } from './images';
import { tint } from './looks';
import { keepsColumn } from './own-columns';
import { RecordMark } from './RecordMark';
import { recordSlots } from './slots';

/** More would not be seen in a cell of any width. */
const mostItems = 24;

const pill = (key: number, content: ReactNode, color?: string): ReactNode => (
  <span key={key} className="pill" style={color ? { background: tint(color) } : undefined}>
    {content}
  </span>
);

const swatch = (color: string | undefined, text: string): ReactNode => (
  <>
    {color && <span className="swatch" style={{ background: color }} />}
    <span className="id">{text}</span>
  </>
);

const choiceIn = (choices: readonly Choice[], value: Json): Choice | undefined =>
  choices.find((choice) => choice.value === value);

/** `isInside` a list or a nested record, where there is less room. */
function shown(shape: Shape, value: Json, reading: CellContext, isInside: boolean): ReactNode {
  const { workspace, language } = reading;
  const text = (): string => valueText(workspace, shape, value, language);
  switch (shape.type) {
    case 'id':
      return <span className="id">{text()}</span>;
    case 'choice': {
      const color = choiceIn(shape.choices, value)?.color;
      if (!isInside) return pill(0, text(), color);
      return (
        <>
          {color && <span className="dot" style={{ color }} />}
          {text()}
        </>
      );
    }
    case 'choices':
      return asList(value).map((item, at) => {
        const choice = choiceIn(shape.choices, item);
        return choice && pill(at, choiceName(choice)[language], choice.color);
      });
    case 'color':
      return swatch(text(), text());
    case 'image':
      return (
        <>
          <Thumbnail path={text()} size={isInside ? 16 : 22} gap={6} />
          <span className="faint">{fileStem(text())}</span>
        </>
      );
    case 'opaque':
      return drawnValue(value, 36, 16) ?? text();
    case 'rgba':
      return swatch(hexOfChannels(value), isInside ? '' : hexOfChannels(value).replace(/ff$/, ''));
    case 'file':
    case 'sprite': {
      if (typeof value !== 'string') return null;
      const target = gameLinkTo(workspace, value);
      return (
        <>
          <LinkMark target={target} workspace={workspace} size={isInside ? 16 : 22} />
          <span className={target.entry ? undefined : 'faint'}>{target.name[language]}</span>
        </>
      );
    }
    case 'reference': {
      const target = typeof value === 'string' ? findEntry(workspace, shape.to, value) : undefined;
      return (
        <>
          {target && <RecordMark entry={target} workspace={workspace} />}
          {target && isInside ? nameOf(target)[language] : text()}
        </>
      );
    }
    case 'whole':
    case 'decimal':
    case 'range':
    case 'vector':
      return shape.unit ? (
        <>
          {text()} <span className="faint">{shape.unit[language]}</span>
        </>
      ) : (
        text()
      );
    case 'lineup':
      return runsOf(
        asList(value).flatMap((member) => asObject(member).unit ?? []),
        () => true,
      ).map(({ item, times }, at) =>
        pill(
          at,
          `${typeof item === 'string' ? nameOfId(workspace, 'units', item)[language] : ''}${times > 1 ? ` ×${times}` : ''}`,
        ),
      );
    case 'list':
      return runsOf(asList(value), () => shape.of.type === 'reference' || shape.of.type === 'file')
        .slice(0, mostItems)
        .map(({ item, times }, at) => {
          const content = (
            <>
              {shown(shape.of, item, reading, true)}
              {times > 1 && ` ×${times}`}
            </>
          );
          return isInside ? (
            <Fragment key={at}>
              {at > 0 && ', '}
              {content}
            </Fragment>
          ) : (
            pill(at, content)
          );
        });
    case 'record':
      return shape.columns
        .flatMap((column) => {
          const part = own(asObject(value), column.key);
          return part === undefined || part === null || part === false || isEmpty(part) ? [] : { column, part };
        })
        .map(({ column, part }, at) => (
          <Fragment key={column.key}>
            {at > 0 && <span className="faint"> · </span>}
            {/* A name or a choice says what it is, and a number does not. */}
            {(typeof part !== 'string' || column.type === 'dice') &&
              column.type !== 'list' &&
              column.type !== 'dictionary' &&
              column.type !== 'choices' && <span className="faint">{column.name[language]} </span>}
            {part === true ? '✓' : shown(column, part, reading, true)}
          </Fragment>
        ));
    case 'object': {
      if (!isObject(value))
        return shape.orFile && value !== null ? shown(shape.orFile, value, reading, isInside) : null;
      const picture = pictureIn(shape, value);
      if (picture !== undefined)
        return (
          <>
            <Thumbnail path={picture} size={isInside ? 16 : 22} gap={6} />
            <span className="faint">{fileStem(fileOfLink(picture))}</span>
          </>
        );
      // One of several says little, so that the next is seen too.
      const telling = tellingColumns(shape, value).filter(({ key }) => !isInside || value[key] !== 0);
      const columns = isInside ? telling.slice(0, 2) : telling;
      const parts = shown({ type: 'record', columns }, value, reading, true);
      const isNamed = shape.varies === true || telling.length === 0;
      const content = (
        <>
          {isNamed && <b>{classOfObject(shape, value)} </b>}
          {parts}
          {columns.length < telling.length && <span className="faint"> …</span>}
        </>
      );
      return isInside ? content : pill(0, content);
    }
    case 'dictionary':
      return Object.entries(asObject(value))
        .slice(0, mostItems)
        .map(([key, part = null], at) => {
          const content = (
            <>
              <span className="faint">
                {shown(
                  shape.keys.type === 'choice' || shape.keys.type === 'file' ? shape.keys : { type: 'text' },
                  key,
                  reading,
                  true,
                )}{' '}
              </span>
              {shown(shape.of, part, reading, true)}
            </>
          );
          return isInside ? (
            <Fragment key={at}>
              {at > 0 && ', '}
              {content}
            </Fragment>
          ) : (
            pill(at, content)
          );
        });
    default:
      return text();
  }
}

/** A record with no name of its own shows, more faintly, what it goes by. */
function titleContent(entry: Entry, field: Column, { language }: CellContext): ReactNode {
  const name = nameOf(entry)[language];
  if (field.readOnly || fieldValue(entry, field.key) !== '') return name;
  return <span className={name === entry.id ? 'id' : 'faint'}>{name}</span>;
}

export function cellContent(entry: Entry, field: Column, text: string, reading: CellContext): ReactNode {
  const value = fieldValue(entry, field.key);
  if (!appliesTo(entry, field)) return null;
  if (field.key === entry.table.title && isText(field)) return titleContent(entry, field, reading);
  const special = recordSlots.first((slots) => slots.cell?.(entry, field, text, reading));
  if (special) return special;
  if (field.type === 'boolean')
    return value ? (
      <CheckBox className="tick" color="primary" titleAccess={text} />
    ) : (
      <CheckBoxOutlineBlank className="tick" color="disabled" titleAccess={text} />
    );
  if (keepsColumn(entry.table, field.key)) {
    if (field.type === 'color') return swatch(colorOf(reading.workspace, entry.kind, entry.id), text);
    // The built-in tables have many short choices, which chips would only crowd.
    if (field.type === 'choice' && !field.open) return text;
  }
  return value === undefined ? text : shown(field, value, reading, false);
}
