// A game's objects, dictionaries and values with no type. `Inner` is the control for what they hold.
import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button } from '@mui/material';
import { useState, type ComponentType } from 'react';
import { asObject, isList, isObject, keysOf, own, withKey, type Json } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { text, verbatim, type Text } from '#shared/base/text';
import { specialNames } from '#shared/base/value-messages';
import type { Column, Shape } from '#shared/schema/column';
import { choiceName } from '#shared/schema/types/choice';
import {
  classKey,
  classOfObject,
  columnsOfObject,
  keyOfValue,
  newObject,
  tellingColumns,
} from '#shared/schema/types/objects';
import { Dropdown } from '../../../kit/Dropdown';
import { IconAction } from '../../../kit/IconAction';
import { chordOf } from '../../../kit/keys';
import { FormGrid, GridSpan } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { pictureIn } from '../game-pictures';
import { Thumbnail } from '../images';
import { isItem, partIdOf, setValue, troubleOf, type FormPart, type PartOf } from './form-part';
import { formMessages } from './messages';
import { boxed, newValueOf } from './nested-controls';
import { laidOut } from './spans';
import { Titled } from './Titled';

interface Props<Type extends Shape['type']> {
  part: PartOf<Type>;
  Inner: ComponentType<{ part: FormPart }>;
}

const messages = {
  kind: (label: Text) => text(`Kind of ${label.en}`, `${label.ko} 종류`),
  inFile: text('A file of its own…', '별도 파일…'),
  showRest: (count: number) => text(`${count} more, at their defaults`, `기본값인 항목 ${count}개 더 보기`),
  newKey: text('New key', '새 키'),
  keyTaken: text('It has this key already.', '이미 있는 키입니다.'),
  remove: (key: Text) => text(`Remove ${key.en}`, `${key.ko} 지우기`),
};

/** No class is named so. */
const [none, inFile] = ['-', '/'];

function partOfObject(parent: FormPart, column: Column): FormPart {
  const value = own(asObject(parent.value), column.key);
  const isLeftToGame = value === null && column.nullable;
  const path = [...parent.path, column.key];
  return { holder: parent.holder, path, shape: column, value: isLeftToGame ? undefined : value, label: column.name };
}

/** A class with more fields than this has one for every kind of use, and an object needs few of them. */
const mostUnfolded = 6;

/** A field that has been shown stays, so that it does not vanish when it passes its default. */
function useShownColumns(part: PartOf<'object'>, all: readonly Column[]) {
  const [shown, setShown] = useState<{ of: string; keys: readonly string[] }>();
  const known = shown?.of === partIdOf(part) ? shown.keys : [];
  const telling = tellingColumns(part.shape, asObject(part.value));
  const columns =
    all.length <= mostUnfolded
      ? all
      : all.filter((column, at) => at < 2 || telling.includes(column) || known.includes(column.key));
  const keep = (kept: readonly Column[]): void => setShown({ of: partIdOf(part), keys: kept.map(({ key }) => key) });
  return { columns, keepShown: () => keep(columns), showAll: () => keep(all) };
}

export function ObjectControl({ part, Inner }: Props<'object'>) {
  const t = useTranslate();
  const { shape, value, label } = part;
  const [seeksFile, setSeeksFile] = useState<string>();
  const isFile = typeof value === 'string' || seeksFile === partIdOf(part);
  const kind = isFile ? inFile : isObject(value) ? classOfObject(shape, value) : none;
  const choose = (chosen: string): void => {
    setSeeksFile(chosen === inFile ? partIdOf(part) : undefined);
    if (chosen !== inFile) setValue(part, chosen === none ? null : newObject(shape, chosen, value));
  };
  const options = [
    { value: none, label: specialNames.nothing },
    ...shape.classes.map((name) => ({ value: name, label: verbatim(name) })),
    ...(shape.orFile ? [{ value: inFile, label: messages.inFile }] : []),
  ];
  const all = isFile ? [] : columnsOfObject(shape, value);
  const { columns, keepShown, showAll } = useShownColumns(part, all);
  const picture = isFile ? undefined : pictureIn(shape, value);
  const content = (
    <Box onFocus={keepShown} sx={{ display: 'flex', flexDirection: 'column', gap: 1.75 }}>
      {/* A list of one class's objects needs no choice in each item. */}
      {(!isItem(part) || shape.varies === true || kind !== shape.classes[0]) && (
        <Box sx={{ display: 'flex', alignItems: 'center' }}>
          {picture !== undefined && <Thumbnail path={picture} size={48} gap={10} />}
          <Dropdown hidesLabel label={messages.kind(label)} value={kind} options={options} onChange={choose} />
        </Box>
      )}
      {isFile && shape.orFile && (
        <Inner
          part={{
            ...part,
            shape: { ...shape.orFile, default: null },
            value: isObject(value) ? null : value,
            hidesLabel: true,
          }}
        />
      )}
      {columns.length > 0 && (
        <FormGrid>
          {laidOut(columns).map(({ field, columns: span }) => (
            <GridSpan key={field.key} columns={span}>
              <Inner part={partOfObject(part, field)} />
            </GridSpan>
          ))}
        </FormGrid>
      )}
      {columns.length < all.length && (
        <Button
          startIcon={<ExpandMore />}
          color="inherit"
          onClick={showAll}
          sx={{ alignSelf: 'start', my: -1, color: 'text.secondary' }}
        >
          {t(messages.showRest(all.length - columns.length))}
        </Button>
      )}
    </Box>
  );
  return (
    <Titled part={part} trouble={troubleOf(part, false)}>
      {isItem(part) || columns.length === 0 ? content : <Box sx={{ ...boxed, pt: 1.25 }}>{content}</Box>}
    </Titled>
  );
}

/** The key of a new entry, which is in no record until it is added. */
function NewKey({ part, Inner, onAdd }: Props<'dictionary'> & { onAdd(key: string): void }) {
  const t = useTranslate();
  const [typed, setTyped] = useState<Json>();
  const { keys } = part.shape;
  const has = (key: string): boolean => own(asObject(part.value), key) !== undefined;
  if (keys.type === 'choice') {
    const left = keys.choices.filter(({ value }) => !has(value));
    const options = left.map((choice) => ({ value: choice.value, label: choiceName(choice) }));
    return (
      left.length > 0 && (
        <Dropdown
          label={formMessages.add}
          value=""
          options={[{ value: '', label: verbatim('…') }, ...options]}
          onChange={(key) => key && onAdd(key)}
        />
      )
    );
  }
  const key = typed === undefined || typed === null ? '' : keyOfValue(typed);
  const canAdd = key !== '' && !has(key);
  const add = (): void => {
    onAdd(key);
    setTyped(undefined);
  };
  const holder = {
    id: `${partIdOf(part)} ${keysOf(asObject(part.value)).length}`,
    faults: has(key) ? [{ path: [], message: messages.keyTaken }] : [],
    set: (_: unknown, value: Json | undefined) => setTyped(value),
  };
  return (
    <Box
      sx={{ display: 'flex', alignItems: 'flex-start', gap: 0.5 }}
      onKeyDown={(event) => chordOf(event) === 'Enter' && canAdd && add()}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Inner part={{ holder, path: [], shape: keys, value: typed, label: messages.newKey }} />
      </Box>
      <Button
        startIcon={<Add />}
        aria-label={t(formMessages.addTo(part.label))}
        disabled={!canAdd}
        onClick={add}
        sx={{ height: 36 }}
      >
        {t(formMessages.add)}
      </Button>
    </Box>
  );
}

const shownAtFirst = 20;

export function DictionaryControl({ part, Inner }: Props<'dictionary'>) {
  const t = useTranslate();
  const [opened, setOpened] = useState<string>();
  const { of } = part.shape;
  const entries = asObject(part.value);
  const keys = keysOf(entries).filter((key) => key !== classKey);
  const shown = opened === partIdOf(part) ? keys : keys.slice(0, shownAtFirst);
  const set = (key: string, value: Json | undefined): void => setValue(part, withKey(entries, key, value));
  const add = (key: string): void => {
    setOpened(partIdOf(part));
    set(key, newValueOf(of, Object.values(entries).at(-1)));
  };
  return (
    <Titled part={part} trouble={troubleOf(part, false)}>
      <Box sx={{ ...boxed, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
        {shown.map((key) => {
          const label = verbatim(key);
          const shape = { ...of, alwaysStored: true };
          return (
            <Box key={key} sx={{ display: 'flex', alignItems: 'flex-start', gap: 0.5, mr: -0.75 }}>
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Inner part={{ holder: part.holder, path: [...part.path, key], shape, value: entries[key], label }} />
              </Box>
              <Box sx={{ '& svg': { fontSize: 16 } }}>
                <IconAction icon={Close} label={messages.remove(label)} onClick={() => set(key, undefined)} />
              </Box>
            </Box>
          );
        })}
        {shown.length < keys.length && (
          <Button onClick={() => setOpened(partIdOf(part))}>{t(formMessages.showAll(keys.length))}</Button>
        )}
        {own(entries, classKey) === undefined && <NewKey key={partIdOf(part)} part={part} Inner={Inner} onAdd={add} />}
      </Box>
    </Titled>
  );
}

const untyped: Shape = { type: 'any' };

/** A value with no type gets the control of what it holds. Its cell can make it something else. */
export function shapeOfValue(value: Json | undefined): Shape | undefined {
  if (isList(value)) return { type: 'list', of: untyped, maxItems: limits.records };
  if (isObject(value)) return { type: 'dictionary', keys: { type: 'text' }, of: untyped };
  if (typeof value === 'string') return { type: value.includes('\n') ? 'longText' : 'text' };
  return value === null || value === undefined
    ? undefined
    : { type: typeof value === 'number' ? 'decimal' : 'boolean' };
}
