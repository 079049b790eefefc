import { Box, Typography } from '@mui/material';
import type { KeyboardEvent, ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { useListFocus } from './keep-focus';
import { indexAfterKey } from './list-keys';
import { useTranslate } from './use-language';

function moveInList(event: KeyboardEvent<HTMLElement>): void {
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-listed]')];
  const from = buttons.findIndex((button) => button === event.target);
  const next = from < 0 ? undefined : buttons[indexAfterKey(event, from, buttons.length) ?? -1];
  next?.focus();
  next?.click();
}

/** A list on the left, and what is selected in it on the right. */
export const Panes = ({ list, children }: { list: ReactNode; children: ReactNode }) => (
  <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
    <Box
      ref={useListFocus()}
      onKeyDown={moveInList}
      sx={{
        width: 'clamp(300px, 27vw, 420px)',
        flex: 'none',
        p: 1,
        overflowY: 'auto',
        borderRight: 1,
        borderColor: 'divider',
      }}
    >
      {list}
    </Box>
    <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column', bgcolor: 'background.default' }}>
      {children}
    </Box>
  </Box>
);

export function ListHeading({ title }: { title: Text }) {
  const t = useTranslate();
  return (
    <Typography
      component="h2"
      variant="caption"
      color="textSecondary"
      sx={{ display: 'block', px: 1.25, pt: 1, pb: 0.5, fontWeight: 650 }}
    >
      {t(title)}
    </Typography>
  );
}

export const Page = ({ children }: { children: ReactNode }) => (
  <Box sx={{ flex: 1, minHeight: 0, overflowY: 'auto' }}>
    <Box
      sx={{
        maxWidth: 1080,
        mx: 'auto',
        p: 2.5,
        display: 'grid',
        gridTemplateColumns: 'minmax(0, 1fr)',
        gap: 2,
        containerType: 'inline-size',
      }}
    >
      {children}
    </Box>
  </Box>
);

export const card = { p: 2, bgcolor: 'background.paper', border: 1, borderColor: 'divider', borderRadius: 2 };

export const valueTable = {
  width: '100%',
  borderCollapse: 'collapse',
  fontVariantNumeric: 'tabular-nums',
  '& th, & td': { py: 0.75, pr: 2, textAlign: 'left', borderTop: 1, borderColor: 'divider' },
  '& thead th': { pt: 0, border: 0, fontSize: 11.5, fontWeight: 650, color: 'text.secondary' },
  '& tbody th': { fontWeight: 560 },
};
