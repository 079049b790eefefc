import { Paper, Popper, Typography } from '@mui/material';
import { memo } from 'react';
import { OptionList } from '../../../kit/OptionList';
import type { Editing } from './use-cell-editing';

interface Props {
  anchor: HTMLElement | null;
  /** While there are completions to choose from. */
  choosing: Editing | undefined;
  fault: string | undefined;
  isEditing: boolean;
  onChoose(index: number): void;
}

/** What floats under the active cell. Each time that it is drawn it measures the page, which scrolling must not pay for. */
export const CellNote = memo(function CellNote({ anchor, choosing, fault, isEditing, onChoose }: Props) {
  return (
    <Popper
      open
      anchorEl={anchor}
      placement="bottom-start"
      sx={{ zIndex: 'tooltip', pointerEvents: choosing ? 'auto' : 'none' }}
    >
      <Paper
        elevation={6}
        sx={{
          my: 0.5,
          minWidth: 180,
          maxWidth: 460,
          border: 1,
          borderColor: fault && !isEditing ? 'error.main' : 'divider',
        }}
      >
        {choosing && (
          <OptionList
            id="completions"
            maxHeight={230}
            options={choosing.completions}
            highlighted={choosing.highlighted}
            onChoose={onChoose}
          />
        )}
        {fault && (
          <Typography
            role="alert"
            variant="body2"
            color={isEditing ? 'textSecondary' : 'error'}
            sx={{ px: 1.25, py: 0.75 }}
          >
            {fault}
          </Typography>
        )}
      </Paper>
    </Popper>
  );
});
