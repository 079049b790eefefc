import { Autocomplete, TextField } from '@mui/material';
import { inSequence } from '#shared/commands/command';
import { createRecord } from '#shared/commands/create';
import { idFor } from '#shared/commands/new-ids';
import { setFields } from '#shared/commands/set-fields';
import { asList } from '#shared/json/value';
import type { Kind } from '#shared/schema/kind';
import { fieldValue } from '#shared/workspace/entry';
import { lookUp } from '#shared/workspace/lookup';
import { nameOfId } from '#shared/workspace/workspace';
import { inspectorMessages as messages } from '../i18n/inspector';
import { useTranslate } from '../i18n/use-language';
import { tryEdit } from '../session/edit';
import { useWorkspace } from '../session/session-state';
import { bestMatches } from '../widgets/matching';
import { recordOptions } from './record-options';
import type { ControlProps } from './TextControl';

/** With `newName`, choosing it adds the record too. */
interface Item {
  id: string;
  newName?: string;
}

export function ReferencesControl({ entry, field, to }: ControlProps & { to: Kind }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const chosen = asList(fieldValue(entry, field.key)).flatMap((id) => (typeof id === 'string' ? [{ id }] : []));

  const offer = (items: Item[], typed: string): Item[] => {
    const matches = bestMatches(items, typed, ({ id }) => [id, ...Object.values(nameOfId(workspace, to, id))]);
    const isNew = typed !== '' && lookUp(workspace, to, typed).length === 0;
    return isNew ? [...matches, { id: idFor(workspace, to, { name: typed }), newName: typed }] : matches;
  };
  const choose = (items: Item[]): void => {
    const additions = items.flatMap(({ id, newName }) =>
      newName === undefined ? [] : [createRecord(to, id, { name: newName })],
    );
    tryEdit(inSequence(...additions, setFields([entry], { [field.key]: items.map(({ id }) => id) })));
  };

  return (
    <Autocomplete<Item, true, true>
      multiple
      autoHighlight
      disableClearable
      filterSelectedOptions
      value={chosen}
      options={recordOptions(workspace, to).map(({ value }) => ({ id: value }))}
      isOptionEqualToValue={(a, b) => a.id === b.id}
      getOptionKey={({ id }) => id}
      getOptionLabel={({ id, newName }) =>
        t(newName === undefined ? nameOfId(workspace, to, id) : messages.addNamed(newName))
      }
      filterOptions={(items, { inputValue }) => offer(items, inputValue.trim())}
      onChange={(_, items) => choose(items)}
      renderInput={(input) => (
        <TextField
          {...input}
          label={t(field.name)}
          slotProps={{ ...input.slotProps, inputLabel: { ...input.slotProps.inputLabel, shrink: true } }}
        />
      )}
    />
  );
}
