import { styled } from '@mui/material/styles';

/** The row at the top of a screen or a pane. */
export const HeaderBar = styled('div')(({ theme }) => ({
  height: 49,
  padding: '0 12px',
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  gap: 8,
  borderBottom: `1px solid ${theme.palette.divider}`,
}));
