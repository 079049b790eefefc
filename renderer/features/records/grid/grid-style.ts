// One style sheet for the whole table: its cells are plain elements, since hundreds are drawn at every scroll.
import { alpha, css, styled, type Theme } from '@mui/material/styles';
import { monospace } from '../../../kit/theme';
import { lastResult } from '../../../session/last-result';
import { gutterWidth, rowHeight } from './grid-model';

const sheetOf = lastResult(({ palette, shadows }: Theme) => {
  const line = `1px solid ${palette.divider}`;
  const wash = (color: string, opacity: number): string =>
    `linear-gradient(${alpha(color, opacity)}, ${alpha(color, opacity)})`;
  const corner = (color: string) => ({
    content: '""',
    position: 'absolute' as const,
    top: 0,
    right: 0,
    border: '4px solid transparent',
    borderTopColor: color,
    borderRightColor: color,
  });
  const changed = palette.mode === 'dark' ? '#e0a93f' : '#f0b429';
  return css({
    flex: 1,
    minHeight: 0,
    overflow: 'auto',
    overflowAnchor: 'none',
    userSelect: 'none',
    fontVariantNumeric: 'tabular-nums',
    '& .row': { display: 'flex', height: rowHeight },
    // An unchanged row is then not painted again. Frozen cells must be free to rise over the cell's editor.
    '&:not(.sideways) .row': { contain: 'strict' },
    '& .cell, & .gutter': {
      flex: 'none',
      padding: '0 8px',
      lineHeight: `${rowHeight - 1}px`,
      overflow: 'clip',
      whiteSpace: 'nowrap',
      textOverflow: 'ellipsis',
      borderBottom: line,
      borderRight: `1px solid ${alpha(palette.divider, 0.55)}`,
      backgroundColor: palette.background.paper,
    },
    // A positioned cell is a layer to paint, so only those that hold a mark or a handle are, or must stay put.
    '& :where(.error, .warning, .note, .draft, .header > .cell)': { position: 'relative' },
    '&.sideways .gutter, &.sideways .frozen, & .header .gutter, & .header .frozen': { position: 'sticky', zIndex: 3 },
    '& .gutter': {
      left: 0,
      width: gutterWidth,
      padding: '0 6px 0 0',
      textAlign: 'right',
      fontSize: 11,
      color: palette.text.secondary,
    },
    '&.sideways .frozen, & .header .frozen': { left: gutterWidth },
    '& .frozen': { fontWeight: 560, borderRight: line },
    '& .numeric': { textAlign: 'right' },
    '& .computed, & .faint, & .cut .cell, & .blank .cell': { color: palette.text.secondary },
    '& .blank .cell': { fontWeight: 400, overflow: 'visible' },
    '& .cut .frozen': { textDecoration: 'line-through' },
    '& .current .gutter, & .header .current': {
      color: palette.primary.main,
      backgroundImage: wash(palette.primary.main, 0.08),
    },
    '& .current .cell': { backgroundImage: wash(palette.primary.main, 0.04) },
    '& .row .cell[data-changed]': { backgroundImage: wash(changed, 0.22) },
    '& .row .cell[aria-selected=true]': { backgroundImage: wash(palette.primary.main, 0.14) },
    '& .row .cell[data-changed][aria-selected=true]': {
      backgroundImage: `${wash(palette.primary.main, 0.08)}, ${wash(changed, 0.22)}`,
    },
    '& .gutter.changed': { boxShadow: `inset 3px 0 ${changed}` },
    '& .gutter.added': { boxShadow: `inset 3px 0 ${palette.success.main}` },
    '& .error::after, & .draft::after': corner(palette.error.main),
    '& .warning::after': corner(palette.warning.main),
    '& .note::after': corner(palette.info.main),
    '& .row .cell.draft': {
      color: palette.error.main,
      textDecoration: 'underline wavy',
      textDecorationThickness: 1,
      textUnderlineOffset: 4,
    },

    '& .header': { position: 'sticky', top: 0, zIndex: 6 },
    '& .header > *': {
      backgroundColor: palette.background.default,
      color: palette.text.secondary,
      fontSize: 12,
      fontWeight: 620,
    },
    '& .header .cell': { padding: 0 },
    '& .header button': {
      all: 'unset',
      boxSizing: 'border-box',
      display: 'flex',
      alignItems: 'center',
      gap: 2,
      width: '100%',
      padding: '0 8px',
      cursor: 'pointer',
    },
    '& .header .numeric button': { justifyContent: 'flex-end', paddingLeft: 2 },
    '& .header span': { overflow: 'hidden', textOverflow: 'ellipsis' },
    '& .header svg': { fontSize: 13 },
    '& .header [aria-sort] button': { padding: '0 1px', gap: 0 },
    '& .header [aria-sort]:not(.numeric) button': { paddingLeft: 8 },
    '& .resizer': {
      position: 'absolute',
      top: 0,
      right: 0,
      bottom: 0,
      width: 6,
      cursor: 'col-resize',
      '&:hover': { background: palette.primary.main },
    },

    '& .editor-row': { position: 'absolute', left: 0, right: 0, height: 0 },
    '& .editor': {
      position: 'relative',
      zIndex: 2,
      pointerEvents: 'none',
      outline: `2px solid ${alpha(palette.text.secondary, 0.5)}`,
      outlineOffset: -2,
    },
    '& .editor[style*=sticky], & .editing': { zIndex: 4 },
    '& .editor:focus-within': { outlineColor: palette.primary.main },
    '& .editor textarea': {
      display: 'block',
      width: '100%',
      height: rowHeight - 1,
      padding: '4px 8px',
      font: 'inherit',
      lineHeight: '19px',
      color: 'inherit',
      background: 'none',
      border: 0,
      outline: 0,
      resize: 'none',
      overflow: 'hidden',
      opacity: 0,
    },
    '& .editing': { pointerEvents: 'auto', background: palette.background.paper, boxShadow: shadows[6] },
    '& .editing textarea': { opacity: 1 },

    '& .dot::before': { content: '"●" / ""', marginRight: 6, fontSize: 9, verticalAlign: 1 },
    '& .swatch': {
      display: 'inline-block',
      width: 13,
      height: 13,
      marginRight: 6,
      verticalAlign: -2,
      borderRadius: 3,
      boxShadow: `inset 0 0 0 1px ${alpha(palette.text.primary, 0.2)}`,
    },
    '& .id': { fontFamily: monospace, fontSize: 11.5, color: palette.text.secondary },
    '& .keyword': { fontSize: 11.5, fontWeight: 650, letterSpacing: 0.1, color: palette.primary.main },
    '& .status': { fontSize: 11.5, fontWeight: 650, color: palette.secondary.main },
    '& .amount': { fontWeight: 620 },
    '& .pill': {
      marginRight: 4,
      padding: '2px 6px',
      fontSize: 11.5,
      fontWeight: 500,
      borderRadius: 4,
      background: palette.action.selected,
    },
    '& .pill.faint, & .pill .faint': { color: alpha(palette.text.primary, 0.8) },
    '& .header svg.padlock': { fontSize: 12, opacity: 0.75, marginRight: 1 },
    '& .unset': { fontSize: 11.5, fontStyle: 'italic', color: palette.text.disabled, paddingRight: 2 },
    '& .superseded': { fontSize: 11.5, color: palette.text.secondary, textDecoration: 'line-through' },
    '& .drafted': {
      padding: '2px 5px',
      borderRadius: 4,
      fontWeight: 650,
      color: palette.secondary.main,
      background: alpha(palette.secondary.main, 0.14),
    },
    '& .proposed': { fontSize: 11.5, fontWeight: 600, color: palette.info.main },
    '& .cell > svg': { fontSize: 17, verticalAlign: -4 },
  });
});

export const GridFrame = styled('div')(({ theme }) => sheetOf(theme));
