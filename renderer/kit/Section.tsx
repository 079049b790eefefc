import { styled, Typography } from '@mui/material';
import { memo, type ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { useTranslate } from './use-language';

const Frame = styled('section')(({ theme }) => ({
  padding: '12px 16px 16px',
  // Most of a form is out of sight.
  contentVisibility: 'auto',
  containIntrinsicSize: 'auto 200px',
  '& + &': { borderTop: `1px solid ${theme.palette.divider}` },
}));

const Heading = memo(({ words, mark }: { words: string; mark: ReactNode }) => (
  <Typography variant="subtitle2" component="h3" sx={{ mb: 1.5, display: 'flex', alignItems: 'center', gap: 0.75 }}>
    {words}
    {mark}
  </Typography>
));

export function Section({ title, mark, children }: { title: Text; mark?: ReactNode; children: ReactNode }) {
  const words = useTranslate()(title);
  return (
    <Frame aria-label={words}>
      <Heading words={words} mark={mark} />
      {children}
    </Frame>
  );
}

const twelveColumns = {
  display: 'grid',
  gridTemplateColumns: 'repeat(12, minmax(0, 1fr))',
  gap: '14px 8px',
  alignItems: 'start',
};

/** Each child says how many columns it takes with `Span`. */
export const FormGrid = ({ children }: { children: ReactNode }) => <div style={twelveColumns}>{children}</div>;

export const GridSpan = ({ columns, children }: { columns: number; children: ReactNode }) => (
  <div style={{ gridColumn: `span ${columns}` }}>{children}</div>
);
