// What each type of column lets her set. A type without options needs no entry.
import { TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { foldId } from '#shared/base/ids';
import { verbatim } from '#shared/base/text';
import { coloredChoices } from '#shared/schema/choice-colors';
import { isNumeric, targetOfColumn, type Column, type ColumnTraits, type Shape } from '#shared/schema/column';
import { asKind } from '#shared/schema/kind';
import { shownTables } from '#shared/schema/schema';
import { itemShapeOf } from '#shared/workspace/commands/convert-value';
import { lookUp } from '#shared/workspace/lookup';
import { Dropdown } from '../../../kit/Dropdown';
import { FormulaEditor } from '../formula/FormulaEditor';
import { ChoicesEditor } from './ChoicesEditor';
import {
  plainShape,
  blankColumn,
  heldItems,
  heldTexts,
  storedTypes,
  withOrigins,
  withShape,
  type Edited,
  type EditorProps,
  type ColumnContext,
  type ShapeOf,
} from './draft';
import { NumberOption, InputRow, TickOption } from './inputs';
import { retyped } from './labels';
import { columnWords as words } from './messages';
import { Inset, PartsEditor } from './PartsEditor';
import { TypePicker } from './TypePicker';

type Type = Shape['type'];

interface Options<Own> {
  edit(props: EditorProps<Own>): ReactNode;
  /** The options that it starts with when she picks it in place of `previous`. With this, they are never folded away. */
  start?(previous: Shape, setting: ColumnContext): Omit<Own, 'type'>;
}

const limits = ({ shape, language, onChange }: EditorProps<ShapeOf<'whole' | 'decimal' | 'range' | 'vector'>>) => (
  <>
    <NumberOption label={words.min} value={shape.min} onChange={(min) => onChange({ ...shape, min })} />
    <NumberOption label={words.max} value={shape.max} onChange={(max) => onChange({ ...shape, max })} />
    <TextField
      label={words.unit[language]}
      value={shape.unit?.[language] ?? ''}
      onChange={({ target: { value } }) =>
        onChange({ ...shape, unit: value ? retyped(shape.unit, language, value) : undefined })
      }
    />
  </>
);

const number = { edit: (props: EditorProps<ShapeOf<'whole' | 'decimal'>>) => <InputRow>{limits(props)}</InputRow> };

const prose = {
  edit: ({ shape, onChange }: EditorProps<ShapeOf<'text' | 'longText'>>) => (
    <NumberOption
      label={words.maxLength}
      value={shape.maxLength}
      onChange={(maxLength) => onChange({ ...shape, maxLength })}
    />
  ),
};

const choices = (areLists: boolean) => ({
  edit: ({ shape, isBuiltIn, onChange }: EditorProps<ShapeOf<'choice' | 'choices'>>) => (
    <ChoicesEditor
      shape={shape}
      isClosed={isBuiltIn === true && !shape.open}
      keepsDefault={isBuiltIn === true}
      onChange={onChange}
    />
  ),
  start(previous: Shape, setting: ColumnContext) {
    const [now, stored] = [itemShapeOf(previous) ?? previous, heldItems(setting.held)?.shape];
    if (now.type === 'choice') return { choices: now.choices };
    if (stored?.type === 'choice') return { choices: withOrigins(stored).choices };
    const found = coloredChoices(heldTexts(setting, areLists)).map((choice) => ({ ...choice, from: choice.value }));
    return { choices: found.length > 0 ? found : coloredChoices(['']) };
  },
});

/** The table that has most of the names in her cells, or else the one that the column is named for. */
function likeliestTarget(previous: Shape & Partial<ColumnTraits>, setting: ColumnContext) {
  const { workspace, table, language } = setting;
  const [names, label] = [heldTexts(setting, true).slice(0, 50), foldId(previous.name?.[language] ?? '')];
  const scored = shownTables(workspace.schema).map(({ id, name, one }) => ({
    id,
    score:
      names.filter((each) => lookUp(workspace, id, each).length > 0).length +
      ([name, one].some((word) => label.includes(foldId(word[language]))) ? 0.5 : 0),
  }));
  return scored.toSorted((a, b) => b.score - a.score)[0]?.id ?? table.id;
}

const itemTypes = storedTypes.filter((type) => type !== 'list' && type !== 'choices');

const editors: { [Of in Type]?: Options<ShapeOf<Of>> } = {
  text: prose,
  longText: prose,
  whole: number,
  decimal: number,
  choice: choices(false),
  choices: choices(true),
  range: {
    edit: (props) => (
      <InputRow>
        {limits(props)}
        <TickOption
          label={words.whole}
          value={props.shape.whole}
          onChange={(whole) => props.onChange({ ...props.shape, whole })}
        />
      </InputRow>
    ),
  },
  vector: {
    edit: (props) => (
      <InputRow>
        <Dropdown
          label={words.size}
          value={String(props.shape.size ?? 2)}
          options={['x, y', 'x, y, z', 'x, y, z, w'].map((axes, at) => ({
            value: String(at + 2),
            label: verbatim(axes),
          }))}
          onChange={(size) => props.onChange({ ...props.shape, size: size === '2' ? undefined : Number(size) })}
        />
        {limits(props)}
      </InputRow>
    ),
  },
  reference: {
    edit: ({ shape, workspace, onChange }) => (
      <Dropdown
        label={words.target}
        value={shape.to}
        options={workspace.schema.tables.flatMap(({ id, name, isHidden }) =>
          isHidden && id !== shape.to ? [] : { value: id, label: name },
        )}
        onChange={(to) =>
          onChange({ ...shape, to: asKind(to), special: undefined, base: undefined, default: undefined })
        }
      />
    ),
    start: (previous, setting) => ({ to: targetOfColumn(previous) ?? likeliestTarget(previous, setting) }),
  },
  formula: {
    edit({ shape, table, held, onChange }) {
      const { key = '', name = table.name }: Partial<Pick<Column, 'key' | 'name'>> = { ...shape, ...held?.shape };
      return (
        <FormulaEditor
          kind={table.id}
          column={{ ...shape, key, name }}
          onChange={(formula) => onChange({ ...shape, formula })}
        />
      );
    },
    start: () => ({ formula: '' }),
  },
  list: {
    edit({ shape, onChange, workspace, language, table, held }) {
      const setting = { workspace, language, table, held };
      const inner = { ...setting, held: heldItems(setting.held) };
      const retype = (type: Type): Shape => {
        // Text that becomes a list is divided into its items.
        const isDivided = type === 'choice' && inner.held === setting.held && shape.of.type !== 'choice';
        const named: Edited = { ...shape.of, name: shape.name };
        const of = shapeFor(isDivided ? 'choices' : type, named, inner);
        return isDivided ? (itemShapeOf(of) ?? of) : of;
      };
      return (
        <>
          <InputRow>
            <TypePicker
              label={words.itemType}
              value={shape.of.type}
              types={itemTypes}
              onChange={(type) => onChange({ ...shape, default: undefined, of: plainShape(retype(type)) })}
            />
            <NumberOption
              label={words.maxItems}
              value={shape.maxItems}
              onChange={(maxItems) => onChange({ ...shape, maxItems })}
            />
          </InputRow>
          {editors[shape.of.type] && (
            <Inset>
              <TypeOptions {...inner} shape={shape.of} onChange={(of) => onChange({ ...shape, of })} />
            </Inset>
          )}
          {shape.of.type === 'reference' && (
            <TickOption
              label={words.counted}
              value={shape.counted}
              onChange={(counted) => onChange({ ...shape, counted })}
            />
          )}
        </>
      );
    },
    start: (previous) => ({
      of:
        itemShapeOf(previous) ??
        (itemTypes.some((type) => type === previous.type) ? plainShape(previous) : { type: 'text' }),
    }),
  },
  record: {
    edit: (props) => <PartsEditor {...props} types={{ TypeOptions, needsOptions, shapeFor }} />,
    start: (previous, { held }) => ({
      columns: [
        held && itemTypes.some((type) => type === previous.type)
          ? withShape(blankColumn, plainShape(previous))
          : blankColumn,
      ],
    }),
  },
};

/** Each is only ever given shapes of its own type. */
const optionsOf = (type: Type) => editors[type] as Options<Edited> | undefined;

export const TypeOptions = (props: EditorProps): ReactNode => optionsOf(props.shape.type)?.edit(props);

export const needsOptions = ({ type }: Shape): boolean => optionsOf(type)?.start !== undefined;

/** What a column becomes when she picks a type. Going back to the one that it has brings back all that it had. */
export function shapeFor(type: Type, previous: Shape, setting: ColumnContext): Shape {
  const stored = setting.held?.shape;
  const known = [stored && withOrigins(stored), itemShapeOf(previous)].find((shape) => shape?.type === type);
  if (known) return known;
  const shape = { type, ...optionsOf(type)?.start?.(previous, setting) } as Shape;
  if (!isNumeric(shape) || !('min' in previous || 'max' in previous || 'unit' in previous)) return shape;
  const bounds = { min: previous.min, max: previous.max, unit: previous.unit };
  return { ...shape, ...bounds };
}
