import { TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { saveScenario, scenarioFileFor } from '#shared/sandbox/scenario-commands';
import { commonColumns } from '#shared/schema/tables/role';
import { scenarioMessages as messages, setupMessages } from '../../i18n/sandbox-setup';
import { useTranslate } from '../../i18n/use-language';
import { edit } from '../../session/edit';
import { useWorkspace } from '../../session/session-state';
import { notify, openDialog } from '../../shell/app-state';
import { FormDialog } from '../../widgets/FormDialog';
import { titleOf, type OpenBattle } from '../battle/open-battle';
import { showSetupTab } from '../setup/setup-state';

function SaveDialog({ open }: { open: OpenBattle }) {
  const t = useTranslate();
  const [typed, setTyped] = useState(t(titleOf(open)));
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
