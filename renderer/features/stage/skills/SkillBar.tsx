// The bars under the skills' table and the stage.
import { alpha, Box, Typography } from '@mui/material';
import type { ReactNode } from 'react';

export const barStyle = {
  minHeight: 46,
  px: 1.5,
  py: 0.75,
  flex: 'none',
  display: 'flex',
  alignItems: 'center',
  gap: 1,
  borderTop: 1,
  borderColor: 'divider',
};

const chipListStyle = {
  flex: 1,
  minWidth: 0,
  maxHeight: 76,
  overflowY: 'auto',
  display: 'flex',
  flexWrap: 'wrap',
  gap: 0.5,
};

export const chipStyle = { maxWidth: 'min(100%, 380px)', bgcolor: 'background.paper' };

const tints = { secondary: 0.1, info: 0.08 };

interface Props {
  title: string;
  color: keyof typeof tints;
  icon: ReactNode;
  chips: ReactNode;
  children?: ReactNode;
}

export const SkillBar = ({ title, color, icon, chips, children }: Props) => (
  <Box
    component="section"
    aria-label={title}
    sx={({ palette }) => ({ ...barStyle, bgcolor: alpha(palette[color].main, tints[color]) })}
  >
    {icon}
    <Typography variant="subtitle2" component="h2" sx={{ flex: 'none' }}>
      {title}
    </Typography>
    <Box sx={chipListStyle}>{chips}</Box>
    {children}
  </Box>
);
