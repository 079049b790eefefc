import TaskAlt from '@mui/icons-material/TaskAlt';
import { Box, Typography } from '@mui/material';
import { noteGroups, type Note } from '#shared/transfer/sync/view';
import { EmptyState } from '../../../kit/EmptyState';
import { useTranslate } from '../../../kit/use-language';
import { VirtualList } from '../../../kit/VirtualList';
import { CodeNote } from './CodeNote';
import { noteWords, syncMessages as messages } from './messages';

export function NoteList({ notes }: { notes: readonly Note[] }) {
  const t = useTranslate();
  if (notes.length === 0) return <EmptyState icon={TaskAlt} title={messages.noNotes} detail={messages.noNotesDetail} />;
  const items = noteGroups.flatMap((group) =>
    notes.filter((note) => note.group === group).map((note, at) => ({ ...note, isFirst: at === 0 })),
  );
  return (
    <VirtualList label={messages.notes(notes.length)} items={items}>
      {({ group, text, code, isFirst }) => (
        <Box sx={{ px: 2.5, maxWidth: 1000 }}>
          {isFirst && (
            <Typography variant="subtitle2" component="h3" sx={{ pt: 2, pb: 0.75 }}>
              {t(noteWords[group])}
            </Typography>
          )}
          <Box sx={{ py: 0.75, borderTop: 1, borderColor: 'divider' }}>
            <CodeNote words={t(text)} code={code} />
          </Box>
        </Box>
      )}
    </VirtualList>
  );
}
