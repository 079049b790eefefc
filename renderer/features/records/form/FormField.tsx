import { Alert, Button } from '@mui/material';
import { memo, useDeferredValue, useMemo, useState } from 'react';
import { isList } from '#shared/base/json/value';
import { holdsRules, ownTypes, typeOf, type Column } from '#shared/schema/column';
import { nameOfPath } from '#shared/schema/places';
import { faultOf } from '#shared/schema/read-record';
import { isUnreadable, type Entry } from '#shared/workspace/entry';
import { problemMessages } from '#shared/workspace/messages';
import { useLanguage } from '../../../kit/use-language';
import { useNavigation } from '../../../session/navigation';
import { PinnedWorkspace, useWorkspace } from '../../../session/session-state';
import { inspectorMessages as messages } from '../inspector/messages';
import { englishName } from '../name-columns';
import { recordSlots } from '../slots';
import { Control } from './Control';
import { partOfField } from './form-part';
import { holdsTheSame, staysAsDrawn } from './steady-field';

export interface FieldProps {
  entry: Entry;
  field: Column;
}

export const FieldControl = memo(function FieldControl({ entry, field }: FieldProps) {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const fault = isUnreadable(entry, field.key) ? faultOf(entry, field.key) : undefined;
  // Effects and their like have controls only for what was read, whose first edit would replace all that was not.
  if (fault && (holdsRules(field) || (isList(typeOf(field).blank) && !ownTypes.includes(field.type)))) {
    return (
      <Alert
        severity="error"
        action={
          <Button color="inherit" onClick={() => useNavigation.setState({ inspectorTab: 'json' })}>
            {messages.fixInJson[language]}
          </Button>
        }
      >
        {problemMessages.inField(nameOfPath(entry.table, fault.path), fault.message)[language]}
      </Alert>
    );
  }
  const special = !fault && recordSlots.first((slots) => slots.control?.(entry, field));
  const placeholder = recordSlots.first((slots) => slots.placeholder?.(entry, field, { workspace, language }));
  // In Korean, the table's column of that name is the Korean one.
  const isEnglishName = language === 'ko' && field.key === 'name' && Boolean(entry.fields.nameKo);
  return (
    special || (
      <Control part={{ ...partOfField(entry, field), placeholder, label: isEnglishName ? englishName : field.name }} />
    )
  );
});

/**
 * One field of a record's form. An edit redraws its own field at once, and the form's other controls follow when the
 * cell and the preview are painted, unless they would look the same.
 */
export function FormField({ entry, field }: FieldProps) {
  const workspace = useWorkspace();
  const now = useMemo(() => ({ entry, workspace }), [entry, workspace]);
  const lagging = useDeferredValue(now);
  const due = holdsTheSame(lagging.entry, entry, field) ? lagging : now;
  const [shown, setShown] = useState(due);
  if (shown !== due && !staysAsDrawn(shown, due, field)) setShown(due);
  return (
    <PinnedWorkspace value={shown.workspace}>
      <FieldControl entry={shown.entry} field={field} />
    </PinnedWorkspace>
  );
}
