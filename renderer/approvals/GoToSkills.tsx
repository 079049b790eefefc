import HistoryIcon from '@mui/icons-material/History';
import { Button } from '@mui/material';
import { approvalMessages as messages } from '../i18n/approvals';
import { useTranslate } from '../i18n/use-language';
import { showScreen } from '../shell/navigation';
import { EmptyState } from '../widgets/EmptyState';

export const GoToSkills = () => (
  <Button variant="outlined" onClick={() => showScreen('skills')}>
    {useTranslate()(messages.goToSkills)}
  </Button>
);

export const NoLog = () => (
  <EmptyState icon={HistoryIcon} title={messages.noLog} detail={messages.noLogDetail}>
    <GoToSkills />
  </EmptyState>
);
