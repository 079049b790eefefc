import { Alert, Button, Checkbox, FormControlLabel } from '@mui/material';
import { nameOfPath } from '#shared/check/invalid-values';
import { setFields } from '#shared/commands/set-fields';
import { problemMessages } from '#shared/i18n/problems';
import { specialNames } from '#shared/i18n/values';
import { isList, type Json } from '#shared/json/value';
import { isDeck, typeOf } from '#shared/schema/column';
import { faultOf } from '#shared/schema/read-record';
import { fieldValue, isUnreadable } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { ArtControl } from '../cards/ArtControl';
import { EffectList } from '../cards/EffectList';
import { inspectorMessages as messages } from '../i18n/inspector';
import { useTranslate } from '../i18n/use-language';
import { tryEdit } from '../session/edit';
import { useWorkspace } from '../session/session-state';
import { useNavigation } from '../shell/navigation';
import { DeckBuilder } from '../units/DeckBuilder';
import { IntentList } from '../units/IntentList';
import { Choice, choiceOptions, optionsOf } from '../widgets/Choice';
import { recordOptions } from './record-options';
import { ReferencesControl } from './ReferencesControl';
import { TextControl, type ControlProps } from './TextControl';

export function FieldControl({ entry, field }: ControlProps) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { key } = field;
  const value = fieldValue(entry, key);
  const fault = faultOf(entry, key);
  const set = (next: Json | undefined): void => void tryEdit(setFields([entry], { [key]: next }));
  const id = fault ? fieldText(workspace, entry, field, 'en') : typeof value === 'string' ? value : '';

  // A list that cannot be read is not offered as an empty one, since the first edit would replace all of it.
  if (fault && isUnreadable(entry, key) && isList(typeOf(field).blank)) {
    return (
      <Alert
        severity="error"
        action={
          <Button color="inherit" onClick={() => useNavigation.setState({ inspectorTab: 'json' })}>
            {t(messages.fixInJson)}
          </Button>
        }
      >
        {t(problemMessages.inField(nameOfPath(entry.table, fault.path), fault.message))}
      </Alert>
    );
  }
  switch (field.type) {
    case 'boolean':
      return (
        <FormControlLabel
          label={t(field.name)}
          title={field.help && t(field.help)}
          control={
            <Checkbox
              checked={value === true}
              indeterminate={fault !== undefined}
              onChange={(_, checked) => set(checked)}
            />
          }
        />
      );
    case 'choice':
      return <Choice label={field.name} value={id} options={choiceOptions(field.choices)} onChange={set} />;
    case 'reference': {
      const options = [
        ...(field.default === undefined ? optionsOf({ '': specialNames.nothing }) : []),
        ...choiceOptions(field.special),
        ...recordOptions(workspace, field.to),
      ];
      return <Choice label={field.name} value={id} options={options} onChange={(chosen) => set(chosen || undefined)} />;
    }
    case 'list':
      if (isDeck(field) && (entry.kind === 'units' || entry.kind === 'summons' || entry.kind === 'decks'))
        return <DeckBuilder owner={entry} />;
      if (field.of.type === 'reference') return <ReferencesControl entry={entry} field={field} to={field.of.to} />;
      break;
    case 'image':
      if (entry.kind === 'cards' && key === 'art') return <ArtControl card={entry} />;
      break;
    case 'effects':
      return entry.kind === 'cards' && <EffectList card={entry} />;
    case 'intents':
      return entry.kind === 'units' && <IntentList unit={entry} />;
    default:
  }
  return <TextControl entry={entry} field={field} />;
}
