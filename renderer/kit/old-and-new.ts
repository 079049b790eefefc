import { alpha, styled } from '@mui/material/styles';

const piece = {
  padding: '1px 5px',
  borderRadius: 4,
  textDecoration: 'none',
  boxDecorationBreak: 'clone',
  WebkitBoxDecorationBreak: 'clone',
} as const;
export const OldValue = styled('del')(({ theme }) => ({ ...piece, background: alpha(theme.palette.error.main, 0.13) }));
export const NewValue = styled('ins')(({ theme }) => ({
  ...piece,
  fontWeight: 600,
  background: alpha(theme.palette.success.main, 0.17),
}));
