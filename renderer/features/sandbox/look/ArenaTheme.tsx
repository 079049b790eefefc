import { Box, ThemeProvider, type BoxProps } from '@mui/material';
import { useMemo } from 'react';
import { makeTheme } from '../../../kit/theme';
import { useLanguage } from '../../../kit/use-language';
import { arenaColors } from './colors';

/** A dark ground, on which MUI's controls take the dark theme whichever the window has. */
export function ArenaTheme({ style, ...box }: BoxProps) {
  const language = useLanguage();
  const theme = useMemo(() => makeTheme('dark', language), [language]);
  return (
    <ThemeProvider theme={theme}>
      <Box
        {...box}
        style={{ color: arenaColors.text, background: arenaColors.ground, colorScheme: 'dark', ...style }}
      />
    </ThemeProvider>
  );
}
