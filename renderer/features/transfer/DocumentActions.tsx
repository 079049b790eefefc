// The SOT document in and out.
import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import ExpandMore from '@mui/icons-material/ExpandMore';
import { Button } from '@mui/material';
import { inBackground } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { chooseFiles } from '../../kit/files';
import { MenuButton } from '../../kit/MenuButton';
import { useTranslate } from '../../kit/use-language';
import { useLocalLog } from '../lock/lock-state';
import { skillScreenMessages as messages } from '../stage/skills/messages';
import { openImport } from './commands';
import { exportAtOnce } from './export-file';
import { sentFile } from './sent-sources';

async function chooseDocument(): Promise<void> {
  const [file] = await chooseFiles('.md,.markdown,.txt');
  if (file) openImport(sentFile(file).then((source) => [source]));
}

const importAction = { label: messages.import, run: () => inBackground(chooseDocument()) };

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
