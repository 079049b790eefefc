import { Autocomplete, TextField } from '@mui/material';
import { asList } from '#shared/base/json/value';
import type { Kind } from '#shared/schema/kind';
import { inSequence } from '#shared/workspace/commands/command';
import { createRecord } from '#shared/workspace/commands/create';
import { idFor } from '#shared/workspace/commands/new-ids';
import { setFields } from '#shared/workspace/commands/set-fields';
import { fieldValue } from '#shared/workspace/entry';
import { lookUp } from '#shared/workspace/lookup';
import { nameOfId } from '#shared/workspace/workspace';
import { bestMatches } from '../../../kit/matching';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { useWorkspace } from '../../../session/session-state';
import { inspectorMessages as messages } from './messages';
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
