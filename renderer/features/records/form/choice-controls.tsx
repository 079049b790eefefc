import Check from '@mui/icons-material/Check';
import { Box, Checkbox, Chip, FormControlLabel, FormHelperText } from '@mui/material';
import { printInline } from '#shared/base/json/print';
import { asList, type Json } from '#shared/base/json/value';
import { specialNames } from '#shared/base/value-messages';
import { choiceName } from '#shared/schema/types/choice';
import { Dropdown, choiceOptions, optionsOf } from '../../../kit/Dropdown';
import { Dot } from '../../../kit/Dot';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { tint } from '../looks';
import { canBeUnset, helpOf, isItem, setValue, tooltipOf, troubleOf, type PartOf } from './form-part';
import { formMessages as messages } from './messages';
import { Titled } from './Titled';

/** What is stored where a word should be, whatever it is. */
export const wordIn = (value: Json | undefined): string =>
  typeof value === 'string' ? value : value === undefined ? '' : printInline(value);

export function BooleanControl({ part }: { part: PartOf<'boolean'> }) {
  const language = useLanguage();
  const trouble = troubleOf(part);
  const note = trouble ?? helpOf(part);
  return (
    <>
      <FormControlLabel
        label={part.label[language]}
        title={tooltipOf(part)?.[language]}
        sx={{ minHeight: 36, mr: 0, overflowWrap: 'anywhere' }}
        control={
          <Checkbox
            checked={part.value === true}
            indeterminate={trouble !== undefined}
            onChange={(_, checked) => setValue(part, checked)}
          />
        }
      />
      {note && (
        <FormHelperText error={trouble !== undefined} sx={{ mt: 0 }}>
          {note[language]}
        </FormHelperText>
      )}
    </>
  );
}

export function ChoiceControl({ part }: { part: PartOf<'choice'> }) {
  const { hiddenChoices = [], required } = part.shape;
  // A game's enum starts as 0 even where no member is.
  const isUnnamed =
    part.value === '0' && part.shape.default === '0' && !part.shape.choices.some(({ value }) => value === '0');
  const others = isUnnamed ? [{ value: '0' }] : hiddenChoices.filter(({ value }) => value === part.value);
  const choices = [...part.shape.choices, ...others];
  return (
    <Dropdown
      label={part.label}
      hidesLabel={isItem(part)}
      required={required}
      help={choices.length === 0 ? messages.noChoices : helpOf(part)}
      trouble={troubleOf(part)}
      value={wordIn(part.value)}
      options={[...(canBeUnset(part) ? optionsOf({ '': specialNames.nothing }) : []), ...choiceOptions(choices)]}
      onChange={(chosen) => setValue(part, chosen || undefined)}
    />
  );
}

export function ChoicesControl({ part }: { part: PartOf<'choices'> }) {
  const t = useTranslate();
  const { choices } = part.shape;
  const chosen = asList(part.value);
  const without = (value: Json): void =>
    setValue(
      part,
      chosen.filter((other) => other !== value),
    );
  return (
    <Titled part={part} trouble={troubleOf(part)}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, maxHeight: 132, overflowY: 'auto' }}>
        {choices.map((choice) => {
          const isOn = chosen.includes(choice.value);
          return (
            <Chip
              key={choice.value}
              variant="outlined"
              aria-pressed={isOn}
              icon={isOn ? <Check /> : undefined}
              color={isOn && !choice.color ? 'primary' : 'default'}
              sx={{ '&&': { height: 26 }, fontWeight: isOn ? 600 : 400 }}
              style={isOn && choice.color ? { background: tint(choice.color), borderColor: choice.color } : undefined}
              label={
                <>
                  {choice.color && !isOn && <Dot color={choice.color} />}
                  {t(choiceName(choice))}
                </>
              }
              onClick={() => (isOn ? without(choice.value) : setValue(part, [...chosen, choice.value]))}
            />
          );
        })}
        {chosen
          .filter((value) => !choices.some((choice) => choice.value === value))
          .map((value, at) => (
            <Chip key={at} color="error" variant="outlined" label={wordIn(value)} onDelete={() => without(value)} />
          ))}
      </Box>
      {choices.length === 0 && <FormHelperText>{t(messages.noChoices)}</FormHelperText>}
    </Titled>
  );
}
