import { TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { saveScenario, scenarioFileFor } from '#shared/battle/sandbox/scenario-commands';
import { commonColumns } from '#shared/schema/tables/role';
import { notify, openDialog } from '../../../kit/app-state';
import { FormDialog } from '../../../kit/FormDialog';
import { useTranslate } from '../../../kit/use-language';
import { edit } from '../../../session/edit';
import { useWorkspace } from '../../../session/session-state';
import { battleTitleOf, type OpenBattle } from '../battle/open-battle';
import { setupMessages } from '../setup/messages';
import { showSetupTab } from '../setup/setup-state';
import { scenarioMessages as messages } from './messages';

function SaveDialog({ open }: { open: OpenBattle }) {
  const t = useTranslate();
  const [typed, setTyped] = useState(t(battleTitleOf(open)));
  const name = typed.trim();
  const file = scenarioFileFor(useWorkspace(), name);
  const steps = open.now.taken.map(({ step }) => step);
  const save = (): void => {
    edit(saveScenario(name, open.kept.setup, steps));
    notify(setupMessages.saved(file), { label: messages.show, run: () => showSetupTab('scenarios') });
  };
  return (
    <FormDialog title={messages.saveTitle} action={setupMessages.save} disabled={name === ''} onSubmit={save}>
      <TextField
        autoFocus
        label={t(commonColumns.name.name)}
        value={typed}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped(target.value)}
      />
      <Typography color="textSecondary">{t(messages.saveDetail(steps.length, file))}</Typography>
    </FormDialog>
  );
}

/** With its steps up to where the user stands. */
export const askToSaveScenario = (open: OpenBattle): void => openDialog(<SaveDialog open={open} />);
