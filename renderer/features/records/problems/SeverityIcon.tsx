import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import InfoOutlined from '@mui/icons-material/InfoOutlined';
import WarningAmber from '@mui/icons-material/WarningAmber';
import type { Severity } from '#shared/checks/problem';
import { useTranslate } from '../../../kit/use-language';
import { severityNames } from './messages';

const icons = { error: ErrorOutlined, warning: WarningAmber, note: InfoOutlined };

export function SeverityIcon({ severity }: { severity: Severity }) {
  const t = useTranslate();
  const Icon = icons[severity];
  return (
    <Icon
      titleAccess={t(severityNames[severity])}
      color={severity === 'note' ? 'info' : severity}
      sx={{ fontSize: 16 }}
    />
  );
}
