import { memo } from 'react';
import { alpha, styled } from '@mui/material/styles';
import { showChord } from '../kit/keys';
import { shellMessages as messages } from '../kit/messages';
import { useTranslate } from '../kit/use-language';
import type { ScreenEntry } from '../session/feature';
import { showScreen, useNavigation } from '../session/navigation';
import { useWorkspace } from '../session/session-state';
import { screensOf } from './features';

const Rail = styled('nav')(({ theme: { palette } }) => ({
  width: 72,
  flex: 'none',
  padding: 6,
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  overflowY: 'auto',
  '& > div': { position: 'relative' },
  '& button': {
    width: '100%',
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    gap: 4,
    // Tighter in a low window, so that every screen stays in view.
    padding: 'clamp(1px, (100vh - 620px) / 26, 7px) 0',
    font: 'inherit',
    fontSize: 11,
    fontWeight: 600,
    lineHeight: 1.2,
    color: palette.text.secondary,
    background: 'none',
    border: 0,
    borderRadius: 9,
    cursor: 'pointer',
    '&:hover': { background: palette.action.hover },
    '&:focus-visible': { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
    '&[aria-current]': { color: palette.primary.main, background: alpha(palette.primary.main, 0.12) },
  },
  '& svg': { fontSize: 21 },
  '& .count': {
    position: 'absolute',
    top: 0,
    left: 36,
    minWidth: 16,
    padding: '0 4px',
    fontSize: 10,
    fontWeight: 600,
    lineHeight: '16px',
    textAlign: 'center',
    color: palette.primary.contrastText,
    background: palette.primary.main,
    borderRadius: 8,
    pointerEvents: 'none',
  },
}));

const useNoCount = (): number => 0;

function RailButton({ screen: { id, name, icon: ScreenIcon, chord, useCount = useNoCount } }: { screen: ScreenEntry }) {
  const t = useTranslate();
  const isCurrent = useNavigation((state) => state.screen === id);
  const count = useCount();
  return (
    <div>
      <button
        type="button"
        title={chord && showChord(chord)}
        aria-current={isCurrent ? 'page' : undefined}
        aria-describedby={count > 0 ? `${id}-count` : undefined}
        onClick={() => showScreen(id)}
      >
        <ScreenIcon />
        {t(name)}
      </button>
      {count > 0 && (
        <span id={`${id}-count`} className="count">
          {count > 99 ? '99+' : count}
        </span>
      )}
    </div>
  );
}

const Button = memo(RailButton);

export function NavigationRail() {
  const t = useTranslate();
  const screens = screensOf(useWorkspace());
  return (
    <Rail aria-label={t(messages.screens)}>
      {screens.map((screen) => (
        <Button key={screen.id} screen={screen} />
      ))}
    </Rail>
  );
}
