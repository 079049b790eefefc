import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { useTranslate } from './use-language';

interface Props {
  sign: ReactNode;
  color: string;
  title: Text;
  children: ReactNode;
}

export function Plaque({ sign, color, title, children }: Props) {
  const t = useTranslate();
  return (
    <Box
      role="figure"
      aria-label={t(title)}
      sx={{ p: 2, display: 'flex', alignItems: 'center', gap: 2, color: '#fff', borderRadius: 2 }}
      style={{ background: `radial-gradient(120% 160% at 0 50%, color-mix(in srgb, ${color} 55%, #141722), #171a25)` }}
    >
      <Box
        sx={{
          width: 64,
          height: 64,
          flex: 'none',
          display: 'grid',
          placeItems: 'center',
          fontSize: 34,
          '& > *': { fontSize: 'inherit', filter: 'drop-shadow(0 2px 2px #0006)' },
          borderRadius: '50%',
          border: '3px solid #ecd9a4',
          boxShadow: '0 3px 10px #0008, inset 0 -6px 10px #0005',
        }}
        style={{
          background: `radial-gradient(circle at 35% 28%, color-mix(in srgb, ${color} 55%, white), ${color} 60%)`,
        }}
      >
        {sign}
      </Box>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontSize: 16, lineHeight: 1.3, fontWeight: 700, mb: 0.25 }}>{t(title)}</Typography>
        <Box sx={{ color: '#d9ddea' }}>{children}</Box>
      </Box>
    </Box>
  );
}
