import Add from '@mui/icons-material/Add';
import NorthEast from '@mui/icons-material/NorthEast';
import {
  Autocomplete,
  Box,
  Chip,
  IconButton,
  Link,
  TextField,
  Tooltip,
  Typography,
  type AutocompleteRenderInputParams,
} from '@mui/material';
import { useRef, type HTMLAttributes, type Key, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { asList } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { valueMessages } from '#shared/base/value-messages';
import type { Entry } from '#shared/workspace/entry';
import { tableOf, type Workspace } from '#shared/workspace/workspace';
import { chordOf } from '../../../kit/keys';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { useSameJson } from '../../../kit/use-same-json';
import { tryEdit } from '../../../session/edit';
import { showRecord } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { RecordMark } from '../RecordMark';
import { recordSlots } from '../slots';
import { folderOf } from '../sort-of';
import { wordIn } from './choice-controls';
import { canBeUnset, helpOf, isItem, setValue, tooltipOf, troubleOf, type FormPart, type PartOf } from './form-part';
import { formMessages as messages } from './messages';
import { additionOf, noRecord, offerOf, offersFor, type ReferenceOffer, type ReferenceShape } from './reference-offers';

function OfferRow({
  offer: { id, name, entry, create },
  ...item
}: { offer: ReferenceOffer } & HTMLAttributes<HTMLLIElement>) {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const aside = entry && (folderOf(workspace, entry)?.[language] ?? (id === name[language] ? '' : id));
  return (
    <li {...item} aria-label={name[language]}>
      {create && <Add color="primary" sx={{ mr: 0.5 }} />}
      {entry && <RecordMark entry={entry} workspace={workspace} />}
      <Typography noWrap color={create && 'primary'} sx={{ flex: 1 }}>
        {name[language]}
      </Typography>
      <Typography noWrap variant="caption" color="textSecondary" sx={{ ml: 1.5, maxWidth: '40%' }}>
        {aside}
      </Typography>
    </li>
  );
}

/** What both boxes tell `Autocomplete`. They give it no options, only the few that match. */
const searching = {
  autoHighlight: true,
  options: [],
  getOptionKey: ({ id, create, isNote }: ReferenceOffer) => `${Boolean(create ?? isNote)} ${id}`,
  getOptionDisabled: ({ isNote }: ReferenceOffer) => isNote === true,
  renderOption: ({ key, ...item }: HTMLAttributes<HTMLLIElement> & { key: Key }, offer: ReferenceOffer) => (
    <OfferRow key={key} offer={offer} {...item} />
  ),
  slotProps: { popper: { placement: 'bottom-end', sx: { minWidth: 260 } }, paper: { elevation: 6 } },
} as const;

/** A look at the record without leaving this one, where its table has a face to show. */
export function Peek({ entry, otherwise, children }: { entry: Entry; otherwise: string; children: ReactElement }) {
  const face = recordSlots.first((slots) => slots.face?.(entry));
  const bare = { tooltip: { sx: { p: 0, width: 200, bgcolor: 'transparent' } } };
  return (
    <Tooltip describeChild placement="left" enterDelay={250} title={face ?? otherwise} slotProps={face && bare}>
      {children}
    </Tooltip>
  );
}

const isDangling = ({ special = [] }: ReferenceShape, { id, entry }: ReferenceOffer): boolean =>
  !entry && !special.some(({ value }) => value === id);

function Missing({ workspace, shape, id }: { workspace: Workspace; shape: ReferenceShape; id: string }) {
  const t = useTranslate();
  const [{ name, create } = noRecord] = additionOf(workspace, shape, id, id);
  return (
    <>
      {t(messages.noSuchRecord(tableOf(workspace, shape.to).one, id))}{' '}
      {create && (
        <Link
          component="button"
          type="button"
          sx={{ font: 'inherit', verticalAlign: 'baseline' }}
          onClick={() => tryEdit(create)}
        >
          {t(name)}
        </Link>
      )}
    </>
  );
}

interface BoxProps {
  part: FormPart;
  shape: ReferenceShape;
  chosen: readonly ReferenceOffer[];
  input: AutocompleteRenderInputParams;
  adornments?: { startAdornment?: ReactNode; endAdornment?: ReactNode };
}

function SearchBox({ part, shape, chosen, input, adornments }: BoxProps) {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const trouble = troubleOf(part);
  const missing = chosen.find((offer) => isDangling(shape, offer));
  return (
    <TextField
      {...input}
      label={isItem(part) ? undefined : part.label[language]}
      title={tooltipOf(part)?.[language]}
      placeholder={chosen.length === 0 ? messages.search[language] : undefined}
      error={(trouble ?? missing) !== undefined}
      helperText={
        trouble?.[language] ??
        (missing ? <Missing workspace={workspace} shape={shape} id={missing.id} /> : helpOf(part)?.[language])
      }
      slotProps={{
        ...input.slotProps,
        input: { ...input.slotProps.input, ...adornments },
        htmlInput: {
          ...input.slotProps.htmlInput,
          'aria-label': part.label[language],
          'aria-required': part.shape.required,
        },
        inputLabel: { ...input.slotProps.inputLabel, shrink: true, required: part.shape.required },
      }}
    />
  );
}

export function ReferenceControl({ part }: { part: PartOf<'reference'> }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { shape, holder } = part;
  const id = wordIn(part.value);
  const chosen = offerOf(workspace, shape, id);
  const { entry, name } = chosen;
  // A new object would put the name back over what is being typed.
  const value = useSameJson({ id, name });
  const adornments = entry && {
    startAdornment: <RecordMark entry={entry} workspace={workspace} />,
    // A dialog would be left half filled in.
    ...(holder.entry && {
      endAdornment: (
        <Peek entry={entry} otherwise={t(messages.goTo(name))}>
          <IconButton
            aria-label={t(messages.goTo(name))}
            sx={{ position: 'absolute', right: 3, '& svg': { fontSize: 15 } }}
            onClick={() => showRecord(entry)}
          >
            <NorthEast />
          </IconButton>
        </Peek>
      ),
    }),
  };
  const offers = (typed: string): ReferenceOffer[] =>
    typed !== '' || id === ''
      ? offersFor(workspace, shape, typed)
      : [chosen, ...(canBeUnset(part) ? [noRecord] : []), ...offersFor(workspace, shape, '', [id])];
  return (
    <Autocomplete<ReferenceOffer, false, boolean>
      {...searching}
      disableClearable
      noOptionsText={t(messages.typeToAdd)}
      value={id === '' ? null : value}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      getOptionLabel={({ name }) => t(name)}
      filterOptions={(_, { inputValue }) => offers(inputValue.trim())}
      onChange={(_, offer) => offer && setValue(part, offer.id || undefined, { first: offer.create })}
      onBlur={({ target }) => {
        const isEmptied = target instanceof HTMLInputElement && target.value === '' && id !== '';
        if (isEmptied && canBeUnset(part)) setValue(part, undefined);
      }}
      renderInput={(input) => <SearchBox {...{ part, shape, input, adornments }} chosen={id === '' ? [] : [chosen]} />}
      sx={{ '&&& .MuiInputBase-root': { pl: 1.25, pr: 3.5 }, '&&&& input': { pl: 0, minWidth: 0 } }}
    />
  );
}

const moves: Partial<Record<string, number>> = { 'Alt+ArrowLeft': -1, 'Alt+ArrowRight': 1 };

export function ReferencesControl({ part, of }: { part: PartOf<'list'>; of: ReferenceShape }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const dragged = useRef<number>(undefined);
  const stored = asList(part.value);
  const ids = stored.map(wordIn);
  const chosen = ids.map((id) => offerOf(workspace, of, id));
  const { counted, maxItems = limits.deckSize } = part.shape;

  const move = (from: number, to: number): void => {
    if (to >= 0 && to < stored.length)
      setValue(part, stored.toSpliced(from, 1).toSpliced(to, 0, ...stored.slice(from, from + 1)));
  };
  const onKeyDown = (at: number) => (event: KeyboardEvent<HTMLElement>) => {
    // The box takes the focus back at any other key than an arrow, and moves it along with the chip at an arrow.
    if (event.key === 'Alt') event.stopPropagation();
    const by = moves[chordOf(event)];
    if (by === undefined) return;
    event.preventDefault();
    move(at, at + by);
  };

  return (
    <Autocomplete<ReferenceOffer, true, true>
      {...searching}
      multiple
      disableClearable
      noOptionsText={t(ids.length < maxItems ? messages.typeToAdd : valueMessages.tooManyItems(maxItems))}
      value={useSameJson(ids.map((id) => ({ id, name: noRecord.name })))}
      // Choosing a record again adds a copy of it, in a list that counts copies.
      isOptionEqualToValue={() => false}
      getOptionLabel={({ name }) => t(name)}
      filterOptions={(_, { inputValue }) =>
        ids.length < maxItems ? offersFor(workspace, of, inputValue.trim(), counted ? [] : ids) : []
      }
      onChange={(_, offers) =>
        setValue(
          part,
          offers.map(({ id }) => id),
          { first: offers.at(-1)?.create },
        )
      }
      renderValue={(_, propsOf) =>
        chosen.map((offer, at) => {
          const { key, ...item } = propsOf({ index: at });
          const { entry } = offer;
          const chip = (
            <Chip
              key={key}
              {...item}
              draggable
              color={isDangling(of, offer) ? 'error' : 'default'}
              label={
                <Box component="span" sx={{ display: 'flex', alignItems: 'center' }}>
                  {entry && <RecordMark entry={entry} workspace={workspace} />}
                  {t(offer.name)}
                </Box>
              }
              onClick={entry && part.holder.entry && (() => showRecord(entry))}
              onKeyDown={onKeyDown(at)}
              // The box would cancel the press, and with it the drag.
              onMouseDown={(event) => event.stopPropagation()}
              onDragStart={() => (dragged.current = at)}
              onDragEnd={() => (dragged.current = undefined)}
              onDragOver={(event) => dragged.current !== undefined && event.preventDefault()}
              onDrop={() => dragged.current !== undefined && move(dragged.current, at)}
            />
          );
          return entry ? (
            <Peek key={key} entry={entry} otherwise={t(messages.chipKeys)}>
              {chip}
            </Peek>
          ) : (
            chip
          );
        })
      }
      renderInput={(input) => <SearchBox {...{ part, chosen, input }} shape={of} />}
    />
  );
}
