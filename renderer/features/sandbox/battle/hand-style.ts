import { styled } from '@mui/material/styles';
import { arenaColors as colors } from '../look/colors';

export const cardWidth = 'clamp(104px, 15.5vh, 168px)';
const raised = '& .slot:hover, & .slot:has(:focus-visible)';

export const HandFrame = styled('div')({
  flex: 1,
  minWidth: 0,
  height: `calc(${cardWidth} * 1.4)`,
  paddingRight: `calc(${cardWidth} * 0.5)`,
  display: 'flex',
  justifyContent: 'center',
  marginLeft: `calc(${cardWidth} * 0.5)`,
  // Slots shrink and cards do not, so a large hand overlaps.
  '& .slot': { flex: `0 1 calc(${cardWidth} + 4px)`, minWidth: 0, display: 'flex', justifyContent: 'center' },
  '& .held': {
    position: 'relative',
    flex: 'none',
    width: cardWidth,
    transformOrigin: '50% 100%',
    transform: 'translateY(calc(var(--fan) * var(--fan) * 7px)) rotate(calc(var(--fan) * 4deg))',
    transition: 'transform 0.12s',
    animation: 'dealt 0.22s ease-out',
  },
  '& [data-card]': {
    display: 'block',
    width: '100%',
    padding: 0,
    font: 'inherit',
    border: 0,
    borderRadius: 9,
    background: 'none',
    cursor: 'grab',
    touchAction: 'none',
  },
  '& [data-illegal=true]': { filter: 'saturate(0.35) brightness(0.62)', cursor: 'not-allowed' },
  [`${raised}, & .slot:has([aria-pressed=true])`]: { position: 'relative', zIndex: 5 },
  '&:not(:has([aria-pressed=true])) :is(.slot:hover, .slot:has(:focus-visible))': {
    '& .held': { transform: 'scale(1.42)' },
    '& p, & .MuiIconButton-root': { visibility: 'visible' },
  },
  '& .slot:has([aria-pressed=true]) .held': { transform: 'translateY(-10px) scale(1.06)' },
  '& [aria-pressed=true]': { boxShadow: `0 0 0 2px ${colors.energy}, 0 0 20px ${colors.energy}a0`, outline: 0 },
  '& [data-lands=true] [aria-pressed=true]': { boxShadow: `0 0 0 3px ${colors.hp}, 0 0 28px ${colors.hp}` },
  '& kbd': {
    position: 'absolute',
    top: -17,
    left: 0,
    right: 0,
    font: 'inherit',
    fontSize: 11,
    textAlign: 'center',
    color: colors.faint,
    pointerEvents: 'none',
  },
  '& p, & .MuiIconButton-root': { position: 'absolute', visibility: 'hidden', color: colors.text },
  '& p': {
    margin: 0,
    inset: '22% 3px auto',
    padding: 5,
    fontSize: 9.5,
    lineHeight: 1.3,
    borderRadius: 4,
    textAlign: 'center',
    background: '#5a1620f2',
    pointerEvents: 'none',
  },
  '& .held .MuiIconButton-root': { top: -7, right: -7, padding: 3, background: '#39435e', '& svg': { fontSize: 13 } },
  '@keyframes dealt': { from: { opacity: 0, translate: '-60px 30px' } },
});
