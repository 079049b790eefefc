import { Box, Typography } from '@mui/material';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { useTranslate } from '../../kit/use-language';

interface Props {
  title: Text;
  /** Of twelve. */
  columns: number;
  hint?: Text;
  actions?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, columns, hint, actions, children }: Props) {
  const t = useTranslate();
  return (
    <Box
      component="section"
      aria-label={t(title)}
      sx={{
        gridColumn: `span ${columns}`,
        minWidth: 0,
        px: 2,
        py: 1.25,
        bgcolor: 'background.paper',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1.5,
      }}
    >
      <Box sx={{ mb: 0.5, display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography variant="subtitle2" component="h2" sx={{ flex: 'none' }}>
          {t(title)}
        </Typography>
        <Typography noWrap variant="caption" color="textSecondary" title={hint && t(hint)} sx={{ flex: 1 }}>
          {hint && t(hint)}
        </Typography>
        {actions}
      </Box>
      {children}
    </Box>
  );
}

/** Names to the left, and figures to the right. */
export const FigureList = styled('table')(({ theme: { palette } }) => ({
  width: '100%',
  borderCollapse: 'collapse',
  fontVariantNumeric: 'tabular-nums',
  '& th, & td': { padding: '3px 0 3px 14px', textAlign: 'right', whiteSpace: 'nowrap', fontWeight: 400 },
  '& tr > :first-of-type:is(th)': { paddingLeft: 0, textAlign: 'left' },
  '& tr > th + th:is(th), & tr > th + td:is(td), & tr > td + th:first-of-type': { paddingLeft: 14, textAlign: 'right' },
  '& thead th': { fontSize: 11.5, color: palette.text.secondary },
  '& tbody tr': { borderTop: `1px solid ${palette.divider}` },
  '& small': { fontSize: 11, color: palette.text.secondary },
}));

/** The scrolling ground that a tab's panels lie on. */
export const PanelArea = styled('div')(({ theme: { palette } }) => ({
  flex: 1,
  minHeight: 0,
  overflowY: 'auto',
  padding: 12,
  background: palette.background.default,
  display: 'flex',
  flexDirection: 'column',
  gap: 12,
  '& > *': { flexShrink: 0 },
}));

export const Panels = styled('div')({ display: 'grid', gridTemplateColumns: 'repeat(12, minmax(0, 1fr))', gap: 12 });
