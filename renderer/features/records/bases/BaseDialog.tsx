import { Autocomplete, TextField } from '@mui/material';
import { useState } from 'react';
import { baseName, setBase } from '#shared/workspace/commands/variants';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { entriesOf } from '#shared/workspace/workspace';
import { FormDialog } from '../../../kit/FormDialog';
import { bestMatches } from '../../../kit/matching';
import { useTranslate } from '../../../kit/use-language';
import { edit } from '../../../session/edit';
import { useWorkspace } from '../../../session/session-state';
import { baseMessages as messages } from './messages';

export function BaseDialog({ entry }: { entry: Entry }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const [base, setChosen] = useState<Entry | null>(null);
  const others = entriesOf(workspace, entry.kind).filter(({ id, key }) => id === key && id !== entry.id);
  return (
    <FormDialog
      title={messages.baseOnTitle(nameOf(entry))}
      action={messages.baseOnAction}
      disabled={!base}
      onSubmit={() => {
        if (base) edit(setBase(entry, base.id));
      }}
    >
      <Autocomplete
        autoHighlight
        options={others}
        value={base}
        noOptionsText={t(messages.noMatch)}
        isOptionEqualToValue={(a, b) => a.key === b.key}
        getOptionKey={({ key }) => key}
        getOptionLabel={(each) => `${t(nameOf(each))} (${each.id})`}
        filterOptions={(all, { inputValue }) =>
          bestMatches(all, inputValue, (each) => [each.id, ...Object.values(nameOf(each))])
        }
        onChange={(_, chosen) => setChosen(chosen)}
        renderInput={(input) => (
          <TextField {...input} autoFocus label={t(baseName)} helperText={t(messages.baseOnHelp)} />
        )}
      />
    </FormDialog>
  );
}
