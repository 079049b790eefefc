import HistoryIcon from '@mui/icons-material/History';
import { Button } from '@mui/material';
import { EmptyState } from '../../kit/EmptyState';
import { useTranslate } from '../../kit/use-language';
import { showScreen } from '../../session/navigation';
import { approvalMessages as messages } from './messages';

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
