import { Button } from '@mui/material';
import { styled } from '@mui/material/styles';

/** The one thing to do next, on the arena's ground. */
export const GoldButton = styled(Button)({
  flex: 'none',
  padding: '9px 30px',
  fontSize: 16,
  fontWeight: 750,
  '&:not(:disabled)': {
    color: '#2c1a02',
    background: 'linear-gradient(#ffe08a, #e9a92c)',
    boxShadow: '0 4px 18px #e9a92c44',
  },
  '&:disabled': { background: '#ffffff14' },
  '&:hover': { filter: 'brightness(1.08)' },
  '&.Mui-focusVisible': { outline: '2px solid #fff', outlineOffset: 2 },
});
