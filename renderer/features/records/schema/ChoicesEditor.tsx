import Add from '@mui/icons-material/Add';
import { Box, Button, ButtonBase, Popover, TextField } from '@mui/material';
import { useState, type KeyboardEvent } from 'react';
import { isList, type Json } from '#shared/base/json/value';
import { choiceColors, coloredChoices } from '#shared/schema/choice-colors';
import type { Shape } from '#shared/schema/column';
import type { Choice } from '#shared/schema/types/choice';
import { chordOf } from '../../../kit/keys';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { ListItemActions } from '../inspector/ListItemActions';
import { useOrderedList } from '../inspector/ordered-list';
import { retyped } from './labels';
import { columnWords as words } from './messages';

const dot = { width: 22, height: 22, flex: 'none', borderRadius: '50%', border: 1, borderColor: 'text.disabled' };

function Swatch({
  name,
  color,
  onChange,
}: {
  name: string;
  color?: string;
  onChange(color: string | undefined): void;
}) {
  const t = useTranslate();
  const [anchor, setAnchor] = useState<HTMLElement>();
  const pick = (picked: string | undefined): void => {
    setAnchor(undefined);
    onChange(picked);
  };
  return (
    <>
      <ButtonBase
        aria-label={t(words.colorOf(name))}
        onClick={({ currentTarget }) => setAnchor(currentTarget)}
        sx={{ ...dot, bgcolor: color, borderStyle: color ? 'solid' : 'dashed' }}
      />
      {anchor && (
        <Popover
          open
          anchorEl={anchor}
          transitionDuration={80}
          anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}
          slotProps={{ paper: { role: 'dialog', 'aria-label': t(words.colorOf(name)), sx: { p: 1.25, width: 172 } } }}
          onClose={() => setAnchor(undefined)}
        >
          <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1.25, alignItems: 'center' }}>
            {choiceColors.map(([value, label]) => (
              <ButtonBase
                key={value}
                aria-label={t(label)}
                sx={{ ...dot, bgcolor: value }}
                onClick={() => pick(value)}
              />
            ))}
            <input
              type="color"
              aria-label={t(words.otherColor)}
              value={color ?? '#808080'}
              onChange={({ target }) => onChange(target.value)}
            />
            <Button onClick={() => pick(undefined)}>{t(words.noColor)}</Button>
          </Box>
        </Popover>
      )}
    </>
  );
}

type Edited = Extract<Shape, { type: 'choice' | 'choices' }> & { default?: Json };

interface Props {
  shape: Edited;
  /** The sandbox gives each choice a meaning, so none can be added. */
  isClosed: boolean;
  /** A built-in column cannot be without a default. */
  keepsDefault: boolean;
  onChange(shape: Edited): void;
}

export function ChoicesEditor({ shape, isClosed, keepsDefault, onChange }: Props) {
  const [t, language] = [useTranslate(), useLanguage()];
  const { choices } = shape;
  const list = useOrderedList<Choice>(choices, (items) => {
    const isDefault = ({ value }: Choice): boolean => value === shape.default;
    const losesDefault = choices.some(isDefault) && !items.some(isDefault);
    const next = keepsDefault ? items[0]?.value : undefined;
    onChange({ ...shape, choices: items, ...(losesDefault && { default: next }) });
  });
  const add = (): void => coloredChoices([''], choices).forEach((choice) => list.add(choice));

  /** A choice with a name of its own keeps the value that files, and the sandbox, know it by. */
  const rename = (index: number, choice: Choice, typed: string): void => {
    if (choice.name)
      return onChange({
        ...shape,
        choices: choices.with(index, { ...choice, name: retyped(choice.name, language, typed) }),
      });
    const isOnly = choices.every((other) => other === choice || other.value !== choice.value);
    const follow = (value: Json): Json => (isOnly && value === choice.value ? typed : value);
    const fallback = isList(shape.default)
      ? shape.default.map(follow)
      : shape.default !== undefined
        ? follow(shape.default)
        : undefined;
    onChange({ ...shape, default: fallback, choices: choices.with(index, { ...choice, value: typed }) });
  };
  // Enter goes on to another choice, and in an empty one it saves.
  const onKeyDown = (event: KeyboardEvent, choice: Choice): void => {
    if (chordOf(event) !== 'Enter' || isClosed || choice !== choices.at(-1) || choice.value === '') return;
    event.preventDefault();
    add();
  };

  return (
    <div>
      <Box ref={list.ref} sx={{ display: 'grid', gap: 0.5, mb: 0.5 }}>
        {choices.map((choice, index) => {
          const shown = choice.name ? t(choice.name) : choice.value;
          const label = t(words.choice(index + 1));
          return (
            <Box
              key={index}
              role="group"
              onKeyDownCapture={list.keysOf(index)}
              sx={{ display: 'flex', alignItems: 'center', gap: 1 }}
            >
              <Swatch
                name={shown || label}
                color={choice.color}
                onChange={(color) => onChange({ ...shape, choices: choices.with(index, { ...choice, color }) })}
              />
              <TextField
                value={shown}
                placeholder={label}
                slotProps={{ htmlInput: { 'aria-label': label, style: { paddingBlock: 6 } } }}
                onKeyDown={(event) => onKeyDown(event, choice)}
                onBlur={() =>
                  shown !== shown.trim() &&
                  !('from' in choice && choice.from === shown) &&
                  rename(index, choice, shown.trim())
                }
                onChange={({ target }) => rename(index, choice, target.value)}
              />
              <ListItemActions list={list} index={index} />
            </Box>
          );
        })}
      </Box>
      {!isClosed && (
        <Button startIcon={<Add />} onClick={add}>
          {t(words.addChoice)}
        </Button>
      )}
    </div>
  );
}
