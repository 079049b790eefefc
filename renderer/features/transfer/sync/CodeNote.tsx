import ContentCopy from '@mui/icons-material/ContentCopy';
import { Box, Button, Typography } from '@mui/material';
import { inBackground, notify } from '../../../kit/app-state';
import { useTranslate } from '../../../kit/use-language';
import { syncMessages as messages } from './messages';
import { Code } from './parts';

const copy = (code: string): void =>
  inBackground(navigator.clipboard.writeText(code).then(() => notify(messages.copied)));

/** A note, with the code to paste into the game if it has any. */
export function CodeNote({ words, code }: { words: string; code?: string }) {
  const t = useTranslate();
  return (
    <>
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography sx={{ flex: 1, overflowWrap: 'anywhere' }}>{words}</Typography>
        {code !== undefined && (
          <Button startIcon={<ContentCopy />} onClick={() => copy(code)}>
            {t(messages.copy)}
          </Button>
        )}
      </Box>
      {code !== undefined && <Code tabIndex={code.includes('\n') ? 0 : undefined}>{code}</Code>}
    </>
  );
}
