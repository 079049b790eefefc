import { alpha, styled } from '@mui/material/styles';
import type { FieldDifference } from '#shared/changes/describe';

const piece = {
  padding: '1px 5px',
  borderRadius: 4,
  textDecoration: 'none',
  boxDecorationBreak: 'clone',
  WebkitBoxDecorationBreak: 'clone',
} as const;
const Old = styled('del')(({ theme }) => ({ ...piece, background: alpha(theme.palette.error.main, 0.13) }));
const New = styled('ins')(({ theme }) => ({
  ...piece,
  fontWeight: 600,
  background: alpha(theme.palette.success.main, 0.17),
}));

export const Difference = ({ from, to }: Pick<FieldDifference, 'from' | 'to'>) => (
  <>
    <Old>{from}</Old> → <New>{to}</New>
  </>
);
