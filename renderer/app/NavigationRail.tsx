import Add from '@mui/icons-material/Add';
import { memo, useEffect, useRef } from 'react';
import { alpha, styled } from '@mui/material/styles';
import { newTableAction } from '../features/records/schema/table-actions';
import { showChord } from '../kit/keys';
import { useTranslate } from '../kit/use-language';
import type { ScreenEntry } from '../session/feature';
import { screenKinds, showScreen, useNavigation } from '../session/navigation';
import { useWorkspace } from '../session/session-state';
import { screensOf } from './features';
import { windowMessages } from './messages';

const Rail = styled('nav')(({ theme: { palette } }) => ({
  width: 72,
  flex: 'none',
  padding: 6,
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  overflowY: 'auto',
  // Tighter in a low window, so that every screen stays in view.
  '& .entry': { position: 'relative', display: 'flex', flex: '0 1 52px', minHeight: 'min-content' },
  // However many tables a team has, they scroll among themselves.
  '& .own': {
    flex: '0 1 auto',
    minHeight: 0,
    overflow: 'hidden auto',
    margin: '0 -6px',
    paddingLeft: 6,
    '& .entry': { width: 60, height: 46 },
    '&:has(.entry)': { minHeight: 46 },
    '&:has(.entry + .entry)': { minHeight: 70 },
    '& span': { maxWidth: '100%', overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  },
  '& .new': { flex: 'none', paddingBottom: 3, borderBottom: `1px solid ${palette.divider}` },
  '& .new button': { padding: '3px 0', gap: 0, fontWeight: 500, '& svg': { fontSize: 16 } },
  '& button': {
    width: '100%',
    display: 'flex',
    flexDirection: 'column',
    alignItems: 'center',
    justifyContent: 'center',
    gap: 3,
    padding: '1px 0',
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

function RailButton({ screen }: { screen: ScreenEntry }) {
  const { id, name, icon: ScreenIcon, chord, isOwn, useCount = useNoCount } = screen;
  const t = useTranslate();
  const isCurrent = useNavigation((state) => state.screen === id);
  const count = useCount();
  const entry = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isCurrent && isOwn) entry.current?.scrollIntoView({ block: 'nearest' });
  }, [isCurrent, isOwn]);
  return (
    <div ref={entry} className="entry">
      <button
        type="button"
        title={isOwn ? t(name) : chord && showChord(chord)}
        aria-current={isCurrent ? 'page' : undefined}
        aria-describedby={count > 0 ? `${id}-count` : undefined}
        onClick={() => showScreen(id)}
      >
        <ScreenIcon />
        <span>{t(name)}</span>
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
  const buttons = (some: ScreenEntry[]) => some.map((screen) => <Button key={screen.id} screen={screen} />);
  const builtIn = screens.filter(({ isOwn }) => !isOwn);
  const tables = builtIn.filter(({ id }) => id in screenKinds && id !== 'skills');
  return (
    <Rail aria-label={t(windowMessages.screens)}>
      {buttons(tables)}
      <div className="own">{buttons(screens.filter(({ isOwn }) => isOwn))}</div>
      <div className="new">
        <button type="button" onClick={() => newTableAction.run()}>
          <Add />
          {t(newTableAction.label)}
        </button>
      </div>
      {buttons(builtIn.filter((screen) => !tables.includes(screen)))}
    </Rail>
  );
}
