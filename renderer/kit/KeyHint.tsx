import { Box } from '@mui/material';
import { showChord } from './keys';

export const KeyHint = ({ chord }: { chord: string }) => (
  <Box
    component="kbd"
    sx={{
      px: 0.6,
      font: 'inherit',
      fontSize: 11,
      color: 'text.secondary',
      bgcolor: 'background.paper',
      border: 1,
      borderColor: 'divider',
      borderRadius: 0.75,
    }}
  >
    {showChord(chord)}
  </Box>
);
