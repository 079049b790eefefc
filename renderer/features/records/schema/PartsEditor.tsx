import Add from '@mui/icons-material/Add';
import Tune from '@mui/icons-material/Tune';
import { Box, Button, IconButton, styled, TextField } from '@mui/material';
import { useState, type ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { Column, Shape } from '#shared/schema/column';
import type { Renamed } from '#shared/workspace/commands/convert-value';
import { ListItemActions } from '../inspector/ListItemActions';
import { useOrderedList } from '../inspector/ordered-list';
import { asShape, HelpAndKey, ValueRules, type ColumnFieldProps } from './column-fields';
import {
  blankColumn,
  heldPart,
  partKeyFor,
  storedTypes,
  type EditorProps,
  type ColumnContext,
  type ShapeOf,
} from './draft';
import { InputRow } from './inputs';
import { retyped } from './labels';
import { columnWords as words } from './messages';
import { TypePicker } from './TypePicker';

/** What belongs to the row above it. */
export const Inset = styled('div')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 12,
  paddingLeft: 12,
  borderLeft: `2px solid ${theme.palette.divider}`,
}));

/** The editors of the types, which cannot be imported here because this one is among them. */
interface Types {
  TypeOptions: (props: EditorProps) => ReactNode;
  needsOptions: (shape: Shape) => boolean;
  shapeFor: (type: Shape['type'], previous: Shape, setting: ColumnContext) => Shape;
}

interface PartProps extends ColumnFieldProps {
  types: Types;
  column: Renamed<Column>;
  label: Text;
  others: readonly Column[];
  actions: ReactNode;
}

function Part({ label, others, actions, types, ...props }: PartProps) {
  const { TypeOptions, needsOptions, shapeFor } = types;
  const { column, language, onChange, ...rest } = props;
  const [isOpen, setOpen] = useState(false);
  const rename = (typed: string): void => {
    const follows = column.from === undefined && ['', partKeyFor(column.name[language], others)].includes(column.key);
    onChange({
      ...column,
      name: retyped(column.name, language, typed),
      ...(follows && { key: partKeyFor(typed, others) }),
    });
  };
  return (
    <>
      <InputRow sx={{ gap: 1 }}>
        <TextField
          label={label[language]}
          value={column.name[language]}
          onChange={({ target }) => rename(target.value)}
        />
        <TypePicker
          label={words.type}
          value={column.type}
          types={storedTypes}
          onChange={(type) => onChange(asShape(props, shapeFor(type, column, props)))}
        />
        <Box sx={{ display: 'flex', alignItems: 'center' }}>
          <IconButton
            aria-label={words.more[language]}
            title={words.more[language]}
            aria-expanded={isOpen}
            color={isOpen ? 'primary' : 'default'}
            onClick={() => setOpen(!isOpen)}
          >
            <Tune />
          </IconButton>
          {actions}
        </Box>
      </InputRow>
      {(isOpen || needsOptions(column)) && (
        <Inset>
          <TypeOptions
            {...rest}
            language={language}
            shape={column}
            onChange={(shape) => onChange({ ...column, ...shape } as Column)}
          />
          {isOpen && <ValueRules {...props} isPart />}
          {isOpen && <HelpAndKey {...props} />}
        </Inset>
      )}
    </>
  );
}

export function PartsEditor({
  shape,
  onChange,
  workspace,
  language,
  table,
  held,
  types,
}: EditorProps<ShapeOf<'record'>> & { types: Types }) {
  const columns: readonly Renamed<Column>[] = shape.columns;
  const list = useOrderedList(columns, (items) => onChange({ ...shape, columns: items }));
  return (
    <div>
      <Box ref={list.ref} sx={{ display: 'grid', gap: 1.5, mb: 0.5 }}>
        {columns.map((column, index) => (
          <Box key={index} role="group" onKeyDownCapture={list.keysOf(index)} sx={{ display: 'grid', gap: 1.5 }}>
            <Part
              {...{ workspace, language, table, column, types }}
              held={heldPart(held, column.from)}
              label={words.part(index + 1)}
              others={columns.toSpliced(index, 1)}
              actions={<ListItemActions list={list} index={index} />}
              onChange={(part) => onChange({ ...shape, columns: columns.with(index, part) })}
            />
          </Box>
        ))}
      </Box>
      <Button startIcon={<Add />} onClick={() => list.add(blankColumn)}>
        {words.addPart[language]}
      </Button>
    </div>
  );
}
