import Add from '@mui/icons-material/Add';
import MoreHoriz from '@mui/icons-material/MoreHoriz';
import { memo, useRef, useState } from 'react';
import { alpha, styled } from '@mui/material/styles';
import { newTableAction } from '../features/records/schema/table-actions';
import { ActionMenu } from '../kit/ActionMenu';
import { showChord } from '../kit/keys';
import { useTranslate } from '../kit/use-language';
import { useHeight } from '../kit/use-width';
import type { ScreenEntry } from '../session/feature';
import { screenKinds, showScreen, useNavigation } from '../session/navigation';
import { useWorkspace } from '../session/session-state';
import { screensOf } from './features';
import { windowMessages } from './messages';

const [ownHeight, leastOwnHeight] = [46, 38];

const Rail = styled('nav')(({ theme: { palette } }) => ({
  width: 72,
  flex: 'none',
  padding: 6,
  display: 'flex',
  flexDirection: 'column',
  gap: 2,
  overflowY: 'auto',
  // Tighter in a low window, so that every screen stays in view.
  '& .entry': { position: 'relative', display: 'flex', flex: '0 1000 52px', minHeight: 'min-content' },
  // A team's tables give way only when the other entries are at their tightest.
  '& .own': {
    display: 'flex',
    flexDirection: 'column',
    minHeight: leastOwnHeight,
    '& .entry': { flex: '1 1 0' },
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
    gap: 1,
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
  return (
    <div className="entry">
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

/** As many as fit whole, with the open one among them. A menu has them all. */
function OwnTables({ tables }: { tables: ScreenEntry[] }) {
  const t = useTranslate();
  const ref = useRef<HTMLDivElement>(null);
  const room = Math.max(1, Math.floor(useHeight(ref) / leastOwnHeight));
  const current = useNavigation((state) => tables.findIndex(({ id }) => id === state.screen));
  const [anchor, setAnchor] = useState<HTMLElement>();
  const count = tables.length <= room ? tables.length : room - 1;
  const shown = tables.filter((_, at) => at === current || at < (current < count ? count : count - 1)).slice(0, count);
  return (
    <div ref={ref} className="own" style={{ flexBasis: tables.length * ownHeight }}>
      {shown.map((screen) => (
        <Button key={screen.id} screen={screen} />
      ))}
      {count < tables.length && (
        <div className="entry">
          <button
            type="button"
            aria-haspopup="menu"
            aria-current={count === 0 && current >= 0 ? 'page' : undefined}
            onClick={({ currentTarget }) => setAnchor(currentTarget)}
          >
            <MoreHoriz />
            <span>{t(windowMessages.allTables)}</span>
          </button>
        </div>
      )}
      {anchor && (
        <ActionMenu
          anchorEl={anchor}
          items={tables.map(({ id, name }) => ({ label: name, run: () => showScreen(id) }))}
          onClose={() => setAnchor(undefined)}
        />
      )}
    </div>
  );
}

export function NavigationRail() {
  const t = useTranslate();
  const screens = screensOf(useWorkspace());
  const buttons = (some: ScreenEntry[]) => some.map((screen) => <Button key={screen.id} screen={screen} />);
  const own = screens.filter(({ isOwn }) => isOwn);
  const builtIn = screens.filter(({ isOwn }) => !isOwn);
  const tables = builtIn.filter(({ id }) => id in screenKinds && id !== 'skills');
  return (
    <Rail aria-label={t(windowMessages.screens)}>
      {buttons(tables)}
      {own.length > 0 && <OwnTables tables={own} />}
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
