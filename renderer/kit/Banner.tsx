import { Alert, Button, type AlertColor } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { bannerStyle } from './theme';
import { useTranslate } from './use-language';

interface Props {
  severity: AlertColor;
  actions?: readonly ({ label: Text; run: () => void } | false)[];
  children: ReactNode;
}

/** A notice across the window, with its ways out. */
export function Banner({ severity, actions = [], children }: Props) {
  const t = useTranslate();
  const buttons = actions.map(
    (action) =>
      action && (
        <Button key={action.label.en} variant="outlined" color="inherit" sx={{ ml: 1 }} onClick={() => action.run()}>
          {t(action.label)}
        </Button>
      ),
  );
  return (
    <Alert severity={severity} sx={bannerStyle} action={buttons}>
      {children}
    </Alert>
  );
}
