// Lists and nested records. `Inner` is the control for what they hold, which cannot be imported since they are in it.
import Add from '@mui/icons-material/Add';
import ContentCopy from '@mui/icons-material/ContentCopy';
import { Box, Button, Typography } from '@mui/material';
import { useEffect, useState, type ComponentType } from 'react';
import { asList, isList, isObject, type Json } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { isText, typeOf, type Shape } from '#shared/schema/column';
import { classOfObject, newObject } from '#shared/schema/types/objects';
import { clamp } from '../../../kit/drag';
import { IconAction } from '../../../kit/IconAction';
import { controlsIn, keepFocus } from '../../../kit/keep-focus';
import { FormGrid, GridSpan } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { ListItemActions } from '../inspector/ListItemActions';
import { useOrderedList } from '../inspector/ordered-list';
import { partIdOf, isItem, partOfRecord, setValue, troubleOf, type FormPart, type PartOf } from './form-part';
import { formMessages as messages } from './messages';
import { usePartDraft } from './part-draft';
import { laidOut } from './spans';
import { Titled } from './Titled';

interface Props<Type extends Shape['type']> {
  part: PartOf<Type>;
  Inner: ComponentType<{ part: FormPart }>;
}

export const boxed = {
  p: 1.25,
  pt: 1.75,
  border: 1,
  borderColor: 'divider',
  borderRadius: 1.5,
  bgcolor: 'background.default',
};

export function RecordControl({ part, Inner }: Props<'record'>) {
  const fields = (
    <FormGrid>
      {laidOut(part.shape.columns).map(({ field, columns }) => (
        <GridSpan key={field.key} columns={columns}>
          <Inner part={partOfRecord(part, field)} />
        </GridSpan>
      ))}
    </FormGrid>
  );
  return (
    <Titled clears part={part} trouble={troubleOf(part, false)}>
      {isItem(part) ? fields : <Box sx={boxed}>{fields}</Box>}
    </Titled>
  );
}

/** An empty value, of the same kind as `neighbour` where the shape leaves that open. */
export function newValueOf(shape: Shape, neighbour: Json | undefined): Json {
  if (shape.type === 'object') return newObject(shape, classOfObject(shape, neighbour));
  if (shape.type === 'any') {
    // An object of a class, a vector or a path is only known for one by its likeness to the others.
    if (typeof neighbour === 'object') return neighbour;
    return typeof neighbour === 'number'
      ? 0
      : typeof neighbour === 'boolean'
        ? false
        : neighbour === undefined
          ? null
          : '';
  }
  if (shape.type === 'whole' || shape.type === 'decimal')
    return clamp(0, shape.min ?? -Infinity, shape.max ?? Infinity);
  if (shape.type === 'choice') return shape.choices[0]?.value ?? '';
  if (shape.type === 'vector') return Array<number>(shape.size ?? 2).fill(0);
  return shape.type === 'rgba' ? [1, 1, 1, 1] : (startOf(shape) ?? typeOf(shape).blank ?? null);
}

/** A new item. Without one, the list shows an empty control, and the item is there once that has a value. */
function startOf(shape: Shape): Json | undefined {
  if (shape.type !== 'record') return isText(shape) ? undefined : typeOf(shape).blank;
  return Object.fromEntries(
    shape.columns.flatMap((column) => (column.alwaysStored ? [[column.key, column.default]] : [])),
  );
}

const small: readonly Shape['type'][] = ['whole', 'decimal', 'boolean', 'choice', 'range'];

/** The others get a box each, with their buttons above. */
const fitsOneLine = (shape: Shape, items: readonly Json[]): boolean =>
  shape.type === 'record'
    ? shape.columns.length <= 2 && shape.columns.every(({ type }) => small.includes(type))
    : shape.type === 'any'
      ? !items.some((item) => isList(item) || isObject(item))
      : !['list', 'object', 'dictionary'].includes(shape.type);

const shownAtFirst = 20;
const noItems: readonly Json[] = [];

export function ListControl({ part, Inner }: Props<'list'>) {
  const t = useTranslate();
  const { of, maxItems = limits.deckSize } = part.shape;
  const items = part.value === undefined ? noItems : asList(part.value);
  const { ref, ...list } = useOrderedList(items, (next) => setValue(part, next));
  const [opened, setOpened] = useState<string>();
  const [wanted, setWanted] = useState<string>();
  const nextItem = `${partIdOf(part)} ${items.length}`;
  if (wanted !== undefined && wanted !== nextItem) setWanted(undefined);
  useEffect(() => {
    if (wanted !== undefined)
      controlsIn([...(ref.current?.querySelectorAll(':scope > [data-item]') ?? [])].at(-1))[0]?.focus();
  }, [ref, wanted]);

  const waiting = usePartDraft(part.holder.entry, [...part.path, items.length]);
  const hasNewItem = wanted !== undefined || waiting?.text !== undefined;
  const dropNewItem = (): void => {
    setWanted(undefined);
    waiting?.keep('');
  };
  const isFull = items.length >= maxItems;
  const shown = opened === partIdOf(part) || hasNewItem ? items : items.slice(0, shownAtFirst);
  const isOneLine = fitsOneLine(of, items);
  const add = (): void => {
    const start = of.type === 'object' || of.type === 'any' ? newValueOf(of, items.at(-1)) : startOf(of);
    setOpened(partIdOf(part));
    if (start === undefined) setWanted(nextItem);
    else list.add(start);
  };
  const duplicate = (index: number): void => {
    setOpened(partIdOf(part));
    setValue(part, items.toSpliced(index, 0, ...items.slice(index, index + 1)));
  };

  return (
    <Titled part={part} trouble={troubleOf(part, false)}>
      <Box
        ref={ref}
        onClickCapture={keepFocus}
        sx={{ display: 'flex', flexDirection: 'column', gap: of.type === 'record' && isOneLine ? 1.5 : 1 }}
      >
        {[...shown, ...(hasNewItem ? [undefined] : [])].map((value, index) => {
          const label = messages.numbered(part.label, index + 1);
          const item: FormPart = {
            holder: part.holder,
            path: [...part.path, index],
            shape: of,
            value,
            label,
            parent: part,
          };
          const actions = (
            <ListItemActions
              list={value === undefined ? { ...list, length: index + 1, remove: dropNewItem } : list}
              index={index}
            />
          );
          return (
            <Box
              key={index}
              data-item
              role="group"
              aria-label={t(label)}
              onKeyDownCapture={list.keysOf(index)}
              sx={
                isOneLine
                  ? { display: 'flex', gap: 0.5, mt: isObject(value) && index === 0 ? 0.75 : 0 }
                  : { ...boxed, pt: 0, display: 'flex', flexDirection: 'column-reverse', gap: 0.75 }
              }
            >
              <Box sx={{ flex: 1, minWidth: 0 }}>
                <Inner part={item} />
              </Box>
              {isOneLine ? (
                actions
              ) : (
                <Box sx={{ display: 'flex', alignItems: 'center', mr: -0.75, '& svg': { fontSize: 16 } }}>
                  <Typography aria-hidden variant="body2" color="primary" sx={{ flex: 1, fontWeight: 700 }}>
                    {index + 1}
                  </Typography>
                  <IconAction
                    icon={ContentCopy}
                    label={messages.duplicate}
                    disabled={isFull}
                    onClick={() => duplicate(index)}
                  />
                  {actions}
                </Box>
              )}
            </Box>
          );
        })}
        <div>
          <Button startIcon={<Add />} aria-label={t(messages.addTo(part.label))} disabled={isFull} onClick={add}>
            {t(messages.add)}
          </Button>
          {shown.length < items.length && (
            <Button onClick={() => setOpened(partIdOf(part))}>{t(messages.showAll(items.length))}</Button>
          )}
        </div>
      </Box>
    </Titled>
  );
}
