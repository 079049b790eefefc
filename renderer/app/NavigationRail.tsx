import AutoFixHighOutlined from '@mui/icons-material/AutoFixHighOutlined';
import Commit from '@mui/icons-material/Commit';
import DiamondOutlined from '@mui/icons-material/DiamondOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import HighlightAlt from '@mui/icons-material/HighlightAlt';
import MapOutlined from '@mui/icons-material/MapOutlined';
import Insights from '@mui/icons-material/Insights';
import SportsEsportsOutlined from '@mui/icons-material/SportsEsportsOutlined';
import StyleOutlined from '@mui/icons-material/StyleOutlined';
import SyncAlt from '@mui/icons-material/SyncAlt';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import VerifiedUserOutlined from '@mui/icons-material/VerifiedUserOutlined';
import { alpha, styled } from '@mui/material/styles';
import { useInboxCount } from '../features/lock/lock-state';
import type { Icon } from '../kit/IconAction';
import { showChord } from '../kit/keys';
import { screenNames, shellMessages as messages } from '../kit/messages';
import { useTranslate } from '../kit/use-language';
import { useChangeCount } from '../session/derived';
import { screenChords, screens, showScreen, useNavigation, type Screen } from '../session/navigation';

const icons: Record<Screen, Icon> = {
  cards: StyleOutlined,
  relics: DiamondOutlined,
  units: GroupsOutlined,
  encounters: MapOutlined,
  rules: TuneOutlined,
  sandbox: SportsEsportsOutlined,
  balance: Insights,
  skills: AutoFixHighOutlined,
  stage: HighlightAlt,
  approvals: VerifiedUserOutlined,
  sync: SyncAlt,
  changes: Commit,
};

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

export function NavigationRail() {
  const t = useTranslate();
  const current = useNavigation((state) => state.screen);
  const counts: Partial<Record<Screen, number>> = { changes: useChangeCount(), approvals: useInboxCount() };
  return (
    <Rail aria-label={t(messages.screens)}>
      {screens.map((screen) => {
        const [ScreenIcon, count] = [icons[screen], counts[screen] ?? 0];
        return (
          <div key={screen}>
            <button
              type="button"
              title={showChord(screenChords[screen])}
              aria-current={screen === current ? 'page' : undefined}
              aria-describedby={count > 0 ? `${screen}-count` : undefined}
              onClick={() => showScreen(screen)}
            >
              <ScreenIcon />
              {t(screenNames[screen])}
            </button>
            {count > 0 && (
              <span id={`${screen}-count`} className="count">
                {count > 99 ? '99+' : count}
              </span>
            )}
          </div>
        );
      })}
    </Rail>
  );
}
