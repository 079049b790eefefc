import { Box } from '@mui/material';
import { memo, type ReactNode } from 'react';
import { DraftBar } from './skills/DraftBar';

const Drafts = memo(DraftBar);

/** The middle of the screen, in both of the stage's modes. */
export const StageColumn = ({ children }: { children: ReactNode }) => (
  <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
    {children}
    <Drafts onlyWithDrafts />
  </Box>
);

export const toolbarStyle = { px: 1, py: 0.75, display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap: 0.5 };

export const sidePanelStyle = {
  width: 'clamp(300px, 25vw, 400px)',
  flex: 'none',
  display: 'flex',
  flexDirection: 'column',
  borderLeft: 1,
  borderColor: 'divider',
};
