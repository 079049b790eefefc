import { Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import type { Text } from '#shared/base/text';
import { useTranslate } from '../../../kit/use-language';

interface Props {
  icon: IconType;
  color: string;
  /** The icon's, for a scene that has little else. */
  size?: number;
  title: Text;
  detail?: Text;
  children: ReactNode;
}

/** One stop of a run, lit in its own colour. */
export function SceneFrame({ icon: SceneIcon, color, size = 52, title, detail, children }: Props) {
  const t = useTranslate();
  return (
    <Box
      component="section"
      aria-label={t(title)}
      style={{ background: `radial-gradient(60% 60% at 50% ${size > 80 ? 38 : 12}%, ${color}38, transparent)` }}
      sx={{
        flex: 1,
        minHeight: 0,
        p: 2,
        overflowY: 'auto',
        display: 'flex',
        flexDirection: 'column',
        alignItems: 'center',
        justifyContent: 'safe center',
        gap: 2.25,
      }}
    >
      <Box sx={{ textAlign: 'center' }}>
        <SceneIcon
          aria-hidden
          size={size}
          style={{ color: `color-mix(in srgb, ${color} 70%, white)`, filter: `drop-shadow(0 0 18px ${color})` }}
        />
        <Typography component="h1" sx={{ fontSize: 28, lineHeight: 1.2, fontWeight: 800 }}>
          {t(title)}
        </Typography>
        {detail && (
          <Typography color="textSecondary" sx={{ fontSize: 14, mt: 0.5 }}>
            {t(detail)}
          </Typography>
        )}
      </Box>
      {children}
    </Box>
  );
}
