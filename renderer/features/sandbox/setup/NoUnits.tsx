import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import { Button } from '@mui/material';
import { addStandIns } from '#shared/battle/sandbox/stand-ins';
import { EmptyState } from '../../../kit/EmptyState';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit } from '../../../session/edit';
import { setupMessages as messages } from './messages';

export function NoUnits() {
  const t = useTranslate();
  return (
    <EmptyState icon={GroupsOutlined} title={messages.noUnits} detail={messages.noUnitsDetail}>
      <Button variant="contained" onClick={() => tryEdit(addStandIns)}>
        {t(messages.addStandIns)}
      </Button>
    </EmptyState>
  );
}
