// The SOT document in and out.
import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Box, Button, Typography } from '@mui/material';
import type { ImportSummary } from '#shared/contract/sot';
import { inBackground, notify, openDialog } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { FailureAlert } from '../../kit/FailureAlert';
import { base64Of, chooseFiles } from '../../kit/files';
import { FormDialog } from '../../kit/FormDialog';
import { call } from '../../kit/host/host';
import { MenuButton } from '../../kit/MenuButton';
import { useTranslate } from '../../kit/use-language';
import { addAndSend, callLock } from '../lock/lock-actions';
import { useLocalLog } from '../lock/lock-state';
import { SendOption } from '../lock/SendOption';
import { skillScreenMessages as messages } from '../stage/skills/messages';
import { exportAtOnce } from './export-file';

interface Preview {
  name: string;
  base64: string;
  summary?: ImportSummary;
  failure?: unknown;
}

function ImportDialog({ name, base64, summary, failure }: Preview) {
  const t = useTranslate();
  const commits = summary?.outcome === 'baseline' || summary?.outcome === 'proposal';
  const submit = async (): Promise<void> => {
    const work = (root: string) => call('sot.import', { root, name, base64, dryRun: false });
    if (commits) await addAndSend(work, messages.imported);
    else await callLock(work).then(() => notify(messages.imported));
  };
  return (
    <FormDialog
      wide
      title={messages.importTitle(name)}
      action={messages.importNow}
      disabled={!commits && !summary?.notes.length}
      onSubmit={submit}
    >
      {summary ? (
        <Typography>{t(messages.importOutcomes[summary.outcome])}</Typography>
      ) : (
        <FailureAlert failure={failure} />
      )}
      <Box
        component="ul"
        sx={{ m: 0, pl: 2.5, maxHeight: '45vh', overflowY: 'auto', lineHeight: 1.7, '&:empty': { display: 'none' } }}
      >
        {summary?.changes.map((change, index) => (
          <li key={index}>{t(change)}</li>
        ))}
      </Box>
      {summary && summary.notes.length > 0 && <Typography>{t(messages.importsNotes(summary.notes))}</Typography>}
      {commits && <SendOption />}
    </FormDialog>
  );
}

async function previewImport(): Promise<void> {
  const [file] = await chooseFiles('.md,.markdown,.txt');
  if (!file) return;
  const source = { name: file.name, base64: await base64Of(file) };
  const outcome = await callLock((root) => call('sot.import', { root, ...source, dryRun: true })).then(
    (summary) => ({ summary }),
    (failure: unknown) => ({ failure }),
  );
  openDialog(<ImportDialog {...source} {...outcome} />);
}

const importAction = { label: messages.import, run: () => inBackground(previewImport()) };

export function DocumentActions() {
  const { usable } = useLocalLog();
  const items = [
    importAction,
    { label: messages.export, disabled: !usable, run: () => inBackground(exportAtOnce('sot', 'skill-sot.md')) },
  ];
  return <MenuButton label={messages.document} items={items} color="inherit" endIcon={<ExpandMore />} />;
}

export function NoSkills() {
  const t = useTranslate();
  return (
    <EmptyState icon={AutoFixHighOutlined} title={messages.none} detail={messages.noneDetail}>
      <Button variant="contained" onClick={importAction.run}>
        {t(messages.import)}
      </Button>
    </EmptyState>
  );
}
