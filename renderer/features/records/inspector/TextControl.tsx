import { Box } from '@mui/material';
import { valueMessages } from '#shared/base/value-messages';
import { boardSizeOf } from '#shared/battle/sandbox/arena';
import { isNumeric, needsValue, type Column } from '#shared/schema/column';
import { faultOf } from '#shared/schema/read-record';
import { commonColumns } from '#shared/schema/tables/role';
import { rulesText } from '#shared/workspace/card-text';
import { fieldValue, type Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { nameOfId } from '#shared/workspace/workspace';
import { useLanguage } from '../../../kit/use-language';
import { enterText, faultOfText } from '../../../session/cells';
import { cellDraftKey } from '../../../session/drafts';
import { useSession, useWorkspace } from '../../../session/session-state';
import { colorOf } from '../cards/colors';
import { LiveInput } from './LiveInput';
import { inspectorMessages as messages } from './messages';

export interface ControlProps {
  entry: Entry;
  field: Column;
}

const swatch = {
  width: 22,
  height: 22,
  mr: 1,
  p: 0,
  flex: 'none',
  border: 0,
  background: 'none',
  cursor: 'pointer',
  '&::-webkit-color-swatch-wrapper': { p: 0 },
  '&::-webkit-color-swatch': { border: 0, borderRadius: 1 },
};

/** Any field that is edited as its cell's text. */
export function TextControl({ entry, field }: ControlProps) {
  const language = useLanguage();
  const workspace = useWorkspace();
  const { key, type } = field;
  const typingIn = cellDraftKey(entry, key);
  const draft = useSession((session) => session.drafts.get(typingIn));

  // Half of a name would be saved as a reference to nothing.
  const isLongList = type === 'lineup' || type === 'map';
  const usualSize =
    entry.kind === 'encounters' && (key === 'width' || key === 'height')
      ? String(boardSizeOf(workspace, entry.value)[key])
      : undefined;
  const isMissing = (text: string): boolean => needsValue(field) && text.trim() === '';
  const generated =
    entry.kind === 'cards' && (key === 'text' || key === 'textKo')
      ? rulesText({ ...entry.value, text: '', textKo: '' }, (kind, id) => nameOfId(workspace, kind, id))
      : undefined;
  const picker = type === 'color' && (
    <Box
      component="input"
      type="color"
      aria-label={messages.pickColor[language]}
      value={colorOf(workspace, entry.kind, entry.id)}
      sx={swatch}
      onChange={({ target }) => enterText(entry, field, target.value, { typingIn })}
    />
  );

  return (
    <LiveInput
      label={field.name}
      file={entry.file}
      value={draft?.text ?? fieldText(workspace, entry, field, language)}
      trouble={draft ? faultOfText(workspace, entry, field, draft.text) : faultOf(entry, key)?.message}
      help={type === 'id' && !field.readOnly ? commonColumns.id.help : undefined}
      placeholder={
        type === 'color'
          ? colorOf(workspace, entry.kind, entry.id)
          : (usualSize ?? generated?.[key === 'text' ? 'en' : 'ko'].replaceAll('\n', ' '))
      }
      multiline={isLongList || type === 'longText'}
      disabled={field.readOnly}
      waits={isLongList || type === 'id'}
      step={isNumeric(field) ? (Number.isInteger(fieldValue(entry, key) ?? 0) ? 1 : 0.05) : undefined}
      subject={typingIn}
      adornment={picker}
      title={field.help?.[language]}
      faultOf={(text) => (isMissing(text) ? valueMessages.missing : faultOfText(workspace, entry, field, text))}
      onEnter={(text, basedOn) => enterText(entry, field, text, { typingIn, basedOn })}
      onAbandon={(text) => isMissing(text) || enterText(entry, field, text, { typingIn })}
    />
  );
}
