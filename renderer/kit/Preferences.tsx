import DarkModeOutlined from '@mui/icons-material/DarkModeOutlined';
import LightModeOutlined from '@mui/icons-material/LightModeOutlined';
import { ToggleButton, ToggleButtonGroup, useTheme } from '@mui/material';
import type { Language } from '#shared/base/text';
import { updateSettings } from './app-state';
import { IconAction } from './IconAction';
import { shellMessages as messages } from './messages';
import { useLanguage } from './use-language';

export function Preferences() {
  const language = useLanguage();
  const isDark = useTheme().palette.mode === 'dark';
  const other = isDark ? 'light' : 'dark';
  return (
    <>
      <ToggleButtonGroup
        exclusive
        value={language}
        aria-label={messages.language[language]}
        onChange={(_, chosen: Language | null) => chosen && updateSettings({ language: chosen })}
        sx={{ '& button': { py: 0.25 } }}
      >
        <ToggleButton value="en" lang="en">
          English
        </ToggleButton>
        <ToggleButton value="ko" lang="ko">
          한국어
        </ToggleButton>
      </ToggleButtonGroup>
      <IconAction
        icon={isDark ? LightModeOutlined : DarkModeOutlined}
        label={messages.themes[other]}
        onClick={() => updateSettings({ theme: other })}
      />
    </>
  );
}
