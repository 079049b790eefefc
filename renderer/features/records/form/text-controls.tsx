// The controls that are boxes to type in.
import CasinoOutlined from '@mui/icons-material/CasinoOutlined';
import { Box, Typography } from '@mui/material';
import type { ComponentProps, ReactNode } from 'react';
import { isList } from '#shared/base/json/value';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { toDice } from '#shared/rules/dice';
import { meanOf } from '#shared/rules/distribution';
import { amount, color } from '#shared/rules/primitives';
import { holdsRules, isText, typeOf } from '#shared/schema/column';
import { clamp } from '../../../kit/drag';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { LiveInput } from '../inspector/LiveInput';
import { cardMessages } from '../cards/messages';
import { helpOf, isItem, setValue, tooltipOf, troubleOf, type FormPart, type PartOf } from './form-part';
import { formMessages as messages } from './messages';
import { Titled } from './Titled';
import { useTypedText } from './typed-text';

interface Props extends Partial<
  Pick<ComponentProps<typeof LiveInput>, 'adornment' | 'endAdornment' | 'step' | 'placeholder'>
> {
  part: FormPart;
  /** Follows the column's help. */
  note?: Text;
}

/** Any value that is edited as its cell's text. */
export function TextControl({ part, note, placeholder, ...input }: Props) {
  const language = useLanguage();
  const { shape, value } = part;
  // Half of a name would be saved as a reference to nothing, and half of a list would replace the whole.
  const isCompound = holdsRules(shape) || isList(typeOf(shape).blank) || ['record', 'any'].includes(shape.type);
  const length =
    isText(shape) && 'maxLength' in shape && typeof value === 'string' && shape.maxLength !== undefined
      ? verbatim(`${Array.from(value).length} / ${shape.maxLength}`)
      : undefined;
  const notes = [helpOf(part), note, length].filter((each) => each !== undefined);
  return (
    <LiveInput
      {...input}
      {...useTypedText(part)}
      label={part.label}
      hidesLabel={isItem(part)}
      required={shape.required}
      help={notes.length > 0 ? joinTexts(notes, ' · ') : undefined}
      title={tooltipOf(part)?.[language]}
      placeholder={part.placeholder ?? placeholder}
      multiline={isCompound || shape.type === 'longText'}
      disabled={shape.readOnly}
      waits={isCompound || shape.type === 'id'}
    />
  );
}

const Aside = ({ children }: { children: ReactNode }) => (
  <Typography noWrap variant="caption" color="textSecondary" sx={{ flex: 'none', maxWidth: '50%' }}>
    {children}
  </Typography>
);

export function NumberControl({ part }: { part: PartOf<'whole' | 'decimal' | 'range'> }) {
  const t = useTranslate();
  const { type, min, max, unit } = part.shape;
  const step = type === 'whole' || Number.isInteger(part.value ?? 0) ? 1 : 0.05;
  return (
    <TextControl
      part={part}
      step={type === 'range' ? undefined : step}
      placeholder={type === 'range' ? t(messages.example('1~3')) : undefined}
      endAdornment={unit && <Aside>{t(unit)}</Aside>}
      note={!part.isTerse && max !== undefined ? messages.limits(min, max) : undefined}
    />
  );
}

const die = <CasinoOutlined color="action" sx={{ mr: 0.75, ml: -0.5 }} />;

export function DiceControl({ part }: { part: PartOf<'dice'> }) {
  const t = useTranslate();
  const rolled = amount.safeParse(part.value).data;
  const { count, sides, bonus } = toDice(rolled ?? 0);
  const spread = cardMessages.spread(count + bonus, count * sides + bonus, meanOf(rolled ?? 0).toFixed(1));
  return (
    <TextControl
      part={part}
      adornment={die}
      placeholder={t(messages.example('2d6+1'))}
      note={count > 0 ? spread : undefined}
    />
  );
}

export const pickerStyle = {
  width: 22,
  height: 22,
  mr: 1,
  ml: -0.5,
  p: 0,
  flex: 'none',
  border: 1,
  borderColor: 'divider',
  borderRadius: 1,
  background: 'none',
  cursor: 'pointer',
  '&::-webkit-color-swatch-wrapper': { p: 0 },
  '&::-webkit-color-swatch': { border: 0, borderRadius: '5px' },
};
const emptySwatch = {
  ...pickerStyle,
  border: '1px dashed',
  borderColor: 'text.disabled',
  '&::-webkit-color-swatch': { opacity: 0 },
};

export function ColorControl({ part }: { part: PartOf<'color'> }) {
  const t = useTranslate();
  const typed = useTypedText(part);
  const shown = color.safeParse(part.value ?? part.placeholder).data;
  const picker = (
    <Box
      component="input"
      type="color"
      aria-label={t(messages.pickColor)}
      value={shown ?? '#808080'}
      sx={shown ? pickerStyle : emptySwatch}
      onChange={({ target }) => typed.onEnter(target.value)}
    />
  );
  return <TextControl part={part} adornment={picker} />;
}

const axes = ['x', 'y', 'z', 'w'];

function AxisInput({ part, axis, set }: { part: FormPart; axis: string; set: typeof setValue }) {
  return (
    <LiveInput
      {...useTypedText(part, set)}
      hidesLabel
      label={part.label}
      step={Number.isInteger(part.value ?? 0) ? 1 : 0.05}
      adornment={<Aside>{axis}&ensp;</Aside>}
    />
  );
}

export function VectorControl({ part }: { part: PartOf<'vector'> }) {
  const language = useLanguage();
  const { size = 2, min, max, unit } = part.shape;
  const { value = Array<number>(size).fill(clamp(0, min ?? -Infinity, max ?? Infinity)) } = part;
  if (!isList(value) || value.length !== size || size > axes.length) return <TextControl part={part} />;
  const set: typeof setValue = ({ path }, number, options) =>
    setValue(part, number === undefined ? undefined : value.with(Number(path.at(-1)), number), options);
  return (
    <Titled clears part={part} trouble={troubleOf(part, false)}>
      <Box sx={{ display: 'flex', alignItems: 'baseline', gap: 1 }}>
        {axes.slice(0, size).map((axis, at) => {
          const number: FormPart = {
            // The vector is checked as a whole when it is set, since until then it may not be there.
            holder: { ...part.holder, refusalOf: undefined },
            path: [...part.path, at],
            shape: { type: 'decimal', min, max },
            value: part.value === undefined ? undefined : value[at],
            label: messages.axis(part.label, axis),
          };
          return <AxisInput key={axis} part={number} axis={axis} set={set} />;
        })}
        {unit && <Aside>{unit[language]}</Aside>}
      </Box>
    </Titled>
  );
}
