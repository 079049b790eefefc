import { enUS, koKR } from '@mui/material/locale';
import { createTheme, type Theme } from '@mui/material/styles';
import type { Language } from '#shared/base/text';

export const monospace = '"Cascadia Mono", "SF Mono", Consolas, "DejaVu Sans Mono", "Pretendard Variable", monospace';

export const bannerStyle = { flex: 'none', py: 0, borderRadius: 0, borderBottom: 1, borderColor: 'divider' };

const palettes = {
  light: {
    primary: { main: '#4356d0' },
    secondary: { main: '#7739b5' },
    error: { main: '#b0242c' },
    warning: { main: '#875000' },
    success: { main: '#16683e' },
    info: { main: '#145f9a' },
    background: { default: '#f3f4f7', paper: '#ffffff' },
    text: { primary: '#1c2130', secondary: '#5a6275', disabled: '#676f80' },
    action: { active: '#5a6275' },
    divider: '#e0e3ea',
  },
  dark: {
    primary: { main: '#8c9cff' },
    secondary: { main: '#c79bf5' },
    error: { main: '#ff8085' },
    warning: { main: '#eab55a' },
    success: { main: '#62cf98' },
    info: { main: '#6cbcf5' },
    background: { default: '#14161c', paper: '#1b1e26' },
    text: { primary: '#e4e7ef', secondary: '#9ba3b5', disabled: '#8d95a6' },
    divider: '#2c313d',
  },
};

export function makeTheme(mode: 'light' | 'dark', language: Language): Theme {
  const palette = palettes[mode];
  const small = { defaultProps: { size: 'small' } } as const;
  const scrollbar = `${mode === 'dark' ? '#414858' : '#c3c8d4'} transparent`;
  // Shadows do not show on a dark page, so what floats is lighter.
  const floating = mode === 'dark' ? { backgroundColor: '#2a2f3c' } : {};
  return createTheme(
    {
      palette: { mode, ...palette },
      shape: { borderRadius: 6 },
      typography: {
        fontFamily: '"Pretendard Variable", system-ui, sans-serif',
        body1: { fontSize: 13 },
        body2: { fontSize: 12.5 },
        caption: { fontSize: 11.5, lineHeight: 1.45 },
        h6: { fontSize: 15, fontWeight: 650 },
        subtitle2: { fontSize: 13, fontWeight: 650 },
        button: { fontSize: 13, fontWeight: 600, textTransform: 'none' },
      },
      components: {
        MuiCssBaseline: {
          styleOverrides: {
            'html, body, #root': { height: '100%', overflow: 'hidden' },
            body: { wordBreak: 'keep-all', overflowWrap: 'break-word', colorScheme: mode },
            html: { scrollbarColor: scrollbar },
            '*': { scrollbarWidth: 'thin' },
          },
        },
        MuiButtonBase: {
          defaultProps: { disableRipple: true },
          styleOverrides: {
            root: { '&.Mui-focusVisible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 } },
          },
        },
        MuiButton: {
          defaultProps: { size: 'small', disableElevation: true },
          styleOverrides: { root: { whiteSpace: 'nowrap', minWidth: 0 } },
        },
        MuiIconButton: { ...small, styleOverrides: { root: { borderRadius: 6 } } },
        MuiSvgIcon: { styleOverrides: { fontSizeMedium: { fontSize: 18 } } },
        MuiChip: { ...small, styleOverrides: { root: { borderRadius: 6, fontSize: 12, height: 22 } } },
        // Drawn smoothly without a GPU, a spinner takes the time of the work that it stands for.
        MuiCircularProgress: {
          styleOverrides: {
            root: { animationTimingFunction: 'steps(8)', '@media (prefers-reduced-motion)': { animation: 'none' } },
            circle: { animation: 'none' },
          },
        },
        MuiTextField: { defaultProps: { size: 'small', fullWidth: true, autoComplete: 'off', spellCheck: false } },
        MuiAutocomplete: small,
        MuiSelect: { styleOverrides: { select: { '&&&&': { paddingRight: 24 } }, icon: { right: 4 } } },
        MuiCheckbox: { styleOverrides: { root: { padding: 5 } } },
        MuiRadio: { styleOverrides: { root: { padding: 5 } } },
        MuiFormControlLabel: { styleOverrides: { root: { marginLeft: -5 } } },
        MuiToggleButtonGroup: small,
        MuiToggleButton: { styleOverrides: { root: { padding: '4px 9px', fontSize: 12, lineHeight: 1.5 } } },
        MuiOutlinedInput: {
          styleOverrides: {
            root: {
              backgroundColor: palette.background.paper,
              '& legend': { fontSize: '0.85em' },
              '&.MuiInputBase-multiline': { paddingInline: 0 },
              '&.MuiInputBase-adornedStart input': { paddingLeft: 0 },
            },
            input: { paddingInline: 10 },
            notchedOutline: { paddingInline: 5, borderColor: mode === 'dark' ? '#3a4150' : '#cfd3dd' },
          },
        },
        MuiInputLabel: {
          styleOverrides: { shrink: { transform: 'translate(10px, -8px) scale(0.85)', maxWidth: 'calc(118% - 22px)' } },
        },
        MuiFormHelperText: { styleOverrides: { root: { margin: '3px 2px 0' } } },
        MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' }, elevation6: floating, elevation8: floating } },
        MuiPopover: { styleOverrides: { paper: { border: `1px solid ${palette.divider}` } } },
        MuiMenu: { defaultProps: { transitionDuration: 80 } },
        MuiMenuItem: { styleOverrides: { root: { minHeight: 30, gap: 8 } } },
        MuiDialog: { styleOverrides: { paper: { border: `1px solid ${palette.divider}`, borderRadius: 10 } } },
        MuiDialogActions: { styleOverrides: { root: { padding: '4px 24px 20px' } } },
        MuiTabs: { styleOverrides: { root: { minHeight: 36 } } },
        MuiTab: { styleOverrides: { root: { minHeight: 36, minWidth: 0, padding: '6px 12px' } } },
        MuiTooltip: {
          defaultProps: { disableInteractive: true, enterDelay: 400 },
          styleOverrides: { tooltip: { fontSize: 12 } },
        },
        MuiAlert: {
          styleOverrides: { root: { alignItems: 'center' }, action: { paddingTop: 0, alignItems: 'center' } },
        },
      },
    },
    language === 'ko' ? koKR : enUS,
  );
}
