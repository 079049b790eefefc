import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import { Box, Paper } from '@mui/material';
import { alpha } from '@mui/material/styles';
import { useEffect, useState } from 'react';
import { EmptyState } from '../../kit/EmptyState';
import { openImport } from './commands';
import { importDialogMessages as messages } from './messages';
import { droppedSources } from './sent-sources';

/** An import would replace any other dialog, and what was typed there. */
const isWelcome = (): boolean => document.querySelector('[role="dialog"]:not(:has([data-takes-drops]))') === null;

/** Imports whatever is dropped on the window, unless something under the pointer takes it, as a place for art does. */
export function WindowDrop() {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const take = (event: DragEvent): void => {
      if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
      // Left to the browser, the file would replace the page.
      event.preventDefault();
      if (!isWelcome()) event.dataTransfer.dropEffect = 'none';
      else if (event.type === 'drop') openImport(droppedSources(event.dataTransfer));
      else setOver(true);
    };
    for (const type of ['dragover', 'drop'] as const) window.addEventListener(type, take, { signal });
    for (const type of ['dragover', 'drop', 'dragleave'] as const) {
      window.addEventListener(type, () => setOver(false), { signal, capture: true });
    }
    return () => listening.abort();
  }, []);
  if (!isOver) return null;
  return (
    <Box
      sx={({ palette, zIndex }) => ({
        position: 'fixed',
        inset: 8,
        zIndex: zIndex.tooltip,
        pointerEvents: 'none',
        display: 'grid',
        placeItems: 'center',
        border: `2px dashed ${palette.primary.main}`,
        borderRadius: 2,
        bgcolor: alpha(palette.primary.main, 0.12),
      })}
    >
      <Paper elevation={8} sx={{ borderRadius: 2 }}>
        <EmptyState icon={FileDownloadOutlined} title={messages.dropNow} detail={messages.previewFirst} />
      </Paper>
    </Box>
  );
}
