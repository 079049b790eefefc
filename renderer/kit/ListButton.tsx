import { alpha, ButtonBase } from '@mui/material';
import type { ReactNode } from 'react';

export interface ListButtonProps {
  isSelected: boolean;
  /** A list is one stop for Tab, and the arrows move within it. */
  isTabStop?: boolean;
  children: ReactNode;
  onClick(): void;
}

export const ListButton = ({ isSelected, isTabStop = true, ...button }: ListButtonProps) => (
  <ButtonBase
    {...button}
    data-listed
    tabIndex={isTabStop ? 0 : -1}
    aria-current={isSelected || undefined}
    sx={({ palette }) => ({
      width: '100%',
      px: 1.25,
      py: 1,
      display: 'grid',
      gridTemplateColumns: 'minmax(0, 1fr)',
      gap: 0.25,
      font: 'inherit',
      textAlign: 'left',
      borderRadius: 1.5,
      '&:hover': { bgcolor: 'action.hover' },
      '&[aria-current]': { bgcolor: alpha(palette.primary.main, 0.1) },
    })}
  />
);
