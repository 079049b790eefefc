import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import type { Icon } from './IconAction';
import { useTranslate } from './use-language';

interface Props {
  icon: Icon;
  title: Text;
  detail?: Text;
  children?: ReactNode;
}

export function EmptyState({ icon: StateIcon, title, detail, children }: Props) {
  const t = useTranslate();
  return (
    <Box
      data-empty-state
      sx={{
        flex: 1,
        minHeight: 0,
        height: '100%',
        p: 4,
        display: 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        justifyContent: 'center',
        gap: 1,
        textAlign: 'center',
      }}
    >
      <Box
        sx={{
          width: 56,
          height: 56,
          mb: 0.5,
          display: 'grid',
          placeItems: 'center',
          borderRadius: '50%',
          bgcolor: 'action.hover',
        }}
      >
        <StateIcon sx={{ fontSize: 28, color: 'text.secondary' }} />
      </Box>
      <Typography variant="h6" component="p">
        {t(title)}
      </Typography>
      {detail && (
        <Typography color="textSecondary" sx={{ maxWidth: 440, mb: 1 }}>
          {t(detail)}
        </Typography>
      )}
      {children}
    </Box>
  );
}
