import { Alert, Button, Checkbox, FormControlLabel } from '@mui/material';
import { isList, type Json } from '#shared/base/json/value';
import { specialNames } from '#shared/base/value-messages';
import { nameOfPath } from '#shared/checks/invalid-values';
import { isDeck, typeOf } from '#shared/schema/column';
import { faultOf } from '#shared/schema/read-record';
import { setFields } from '#shared/workspace/commands/set-fields';
import { fieldValue, isUnreadable } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { problemMessages } from '#shared/workspace/messages';
import { Choice, choiceOptions, optionsOf } from '../../../kit/Choice';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { useNavigation } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { ArtControl } from '../cards/ArtControl';
import { EffectList } from '../cards/EffectList';
import { DeckBuilder } from '../units/DeckBuilder';
import { IntentList } from '../units/IntentList';
import { inspectorMessages as messages } from './messages';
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
