// The control for one locked value. Emptying it unsets the field.
import { Box, MenuItem, TextField } from '@mui/material';
import { printInline } from '#shared/base/json/print';
import { asList, isList } from '#shared/base/json/value';
import { joinTexts } from '#shared/base/text';
import { valueMessages } from '#shared/base/value-messages';
import { isNumeric } from '#shared/schema/column';
import { faultOf } from '#shared/schema/read-record';
import type { Choice } from '#shared/schema/types/choice';
import { skillMessages } from '#shared/stage/messages';
import { fieldContent } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { choiceOptions } from '../../../kit/Dropdown';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { enterText, faultOfText } from '../../../session/cells';
import { cellDraftKey } from '../../../session/drafts';
import { useSession, useWorkspace } from '../../../session/session-state';
import { LiveInput } from '../../records/inspector/LiveInput';
import type { FieldProps } from '../../records/form/FormField';
import { skillScreenMessages as messages } from './messages';

function ChoiceInput({ entry, field, choices }: FieldProps & { choices: readonly Choice[] }) {
  const t = useTranslate();
  const content = fieldContent(entry, field.key);
  const value = content === undefined ? '' : typeof content === 'string' ? content : printInline(content);
  return (
    <TextField
      select
      value={value}
      error={faultOf(entry, field.key) !== undefined}
      onChange={({ target }) => enterText(entry, field, target.value)}
      slotProps={{ select: { displayEmpty: true, SelectDisplayProps: { 'aria-label': t(field.name) } } }}
    >
      {field.type === 'enum' && (
        <MenuItem value="">
          <Box component="i" sx={{ color: 'text.secondary' }}>
            {t(skillMessages.unset)}
          </Box>
        </MenuItem>
      )}
      {value !== '' && !Object.hasOwn(choices, value) && <MenuItem value={value}>{value}</MenuItem>}
      {choiceOptions(choices).map(({ value: choice, label }) => (
        <MenuItem key={choice} value={choice}>
          {t(label)}
        </MenuItem>
      ))}
    </TextField>
  );
}

/** With `axis` it edits one half of a vector. */
function TextInput({ entry, field, axis }: FieldProps & { axis?: 0 | 1 }) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const typingIn = cellDraftKey(entry, field.key);
  const unsaved = useSession((session) => (axis === undefined ? session.drafts.get(typingIn) : undefined));
  const content = fieldContent(entry, field.key);
  const halves = content === undefined ? [] : (isList(content) ? asList(content) : [content]).map(printInline);
  const axisName = axis === undefined ? undefined : messages.axes[field.key.endsWith('Size') ? 'size' : 'offset'][axis];

  const wholeOf = (text: string): string => {
    if (axis === undefined || text.trim() === '' || (axis === 0 && halves.length === 1)) return text;
    return axis === 0 ? `${text}, ${halves[1] ?? 0}` : `${halves[0] ?? 0}, ${text}`;
  };
  // On the way to a new number the box is empty for a moment, which must not unset the other half.
  const mustWait = (text: string): boolean => text.trim() === '' && (axis !== undefined || field.alwaysStored === true);
  const step =
    isNumeric(field) || axis !== undefined
      ? Number.isInteger(content ?? 0) && axis === undefined
        ? 1
        : 0.1
      : undefined;

  return (
    <LiveInput
      hidesLabel
      label={axisName ? joinTexts([field.name, axisName], ' ') : field.name}
      subject={typingIn}
      file={entry.file}
      value={
        unsaved?.text ?? (axis === undefined ? fieldText(workspace, entry, field, language) : (halves[axis] ?? ''))
      }
      placeholder={halves.length === 1 && axis === 1 ? '0' : skillMessages.unset[language]}
      trouble={unsaved ? faultOfText(workspace, entry, field, unsaved.text) : faultOf(entry, field.key)?.message}
      step={step}
      adornment={
        axisName && (
          <Box component="span" sx={{ mr: 0.75, ml: -0.5, flex: 'none', fontSize: 10.5, color: 'text.secondary' }}>
            {axisName.en}
          </Box>
        )
      }
      faultOf={(text) => (mustWait(text) ? valueMessages.missing : faultOfText(workspace, entry, field, wholeOf(text)))}
      onEnter={(text, basedOn) => enterText(entry, field, wholeOf(text), { typingIn, basedOn })}
      onAbandon={(text) => {
        // A whole field keeps its text as a draft, and an emptied half unsets the vector.
        const isEntered = axis === undefined ? !mustWait(text) : mustWait(text);
        if (isEntered) enterText(entry, field, text, { typingIn });
        return isEntered;
      }}
    />
  );
}

export function SkillInput({ entry, field }: FieldProps) {
  if (field.type === 'choice' || field.type === 'enum')
    return <ChoiceInput entry={entry} field={field} choices={field.choices} />;
  if (field.type !== 'vector') return <TextInput entry={entry} field={field} />;
  return (
    <Box sx={{ display: 'flex', gap: 0.5, '& input': { pr: 0.25 }, '& input::placeholder': { fontSize: 11.5 } }}>
      <TextInput entry={entry} field={field} axis={0} />
      <TextInput entry={entry} field={field} axis={1} />
    </Box>
  );
}
