import { Alert, Box, Typography } from '@mui/material';
import { keyOf } from '#shared/transfer/sync/three-way';
import { needsAsking, type LinkView, type RecordView } from '#shared/transfer/sync/view';
import { FormDialog } from '../../../kit/FormDialog';
import { useTranslate } from '../../../kit/use-language';
import { Difference } from '../../changes/Difference';
import { noteWords, syncMessages as messages } from './messages';
import { Code } from './parts';

const mostListed = 200;
const isAsked = ({ rows }: RecordView): boolean => rows.some(needsAsking);

interface Props {
  view: LinkView;
  /** With only the rows to push. */
  records: readonly RecordView[];
  onConfirm: () => Promise<void>;
}

export function PushDialog({ view: { link, notes }, records, onConfirm }: Props) {
  const t = useTranslate();
  const loses = records.some(({ rows }) => rows.some((row) => needsAsking(row) && row.game !== null));
  const pushed = new Set(records.map(keyOf));
  const novelties = notes.filter(({ about }) => about?.some((key) => pushed.has(key)));
  const listed = records.toSorted((one, other) => Number(isAsked(other)) - Number(isAsked(one))).slice(0, mostListed);
  return (
    <FormDialog wide title={messages.confirmTitle} action={messages.confirm} destructive={loses} onSubmit={onConfirm}>
      <Box>
        <Typography color="textSecondary">{t(messages.writesTo)}</Typography>
        <Typography sx={{ fontWeight: 600, overflowWrap: 'anywhere' }}>{link.path}</Typography>
      </Box>
      {!link.isChosen && <Alert severity="info">{t(messages.someoneElses)}</Alert>}
      {loses && <Alert severity="warning">{t(messages.replaces)}</Alert>}
      {novelties.length > 0 && (
        <Alert severity="info">
          <b>{t(noteWords.newWords)}</b>
          {novelties.map(({ text }) => (
            <Box key={text.en} sx={{ mt: 0.5 }}>
              {t(text)}
            </Box>
          ))}
        </Alert>
      )}
      <Box
        role="group"
        aria-label={t(messages.records)}
        tabIndex={0}
        sx={{ display: 'grid', gap: 1, outlineOffset: 4 }}
      >
        {listed.map(({ key, name, rows }) => (
          <Box key={key} sx={{ pt: 1, borderTop: 1, borderColor: 'divider', overflowWrap: 'anywhere' }}>
            <Typography variant="subtitle2" component="h3">
              {t(name)}
            </Typography>
            {rows.map(({ key: field, label, here, game, removal: [question, heading, ...lines] = [] }) => (
              <Box key={field} sx={{ mt: 0.5 }}>
                <Typography sx={{ lineHeight: 1.7 }}>
                  {t(label)}: <Difference from={t(game ?? messages.absent)} to={t(here ?? messages.absent)} />
                </Typography>
                {question && <Typography sx={{ mt: 1, fontWeight: 600 }}>{t(question)}</Typography>}
                {heading && <Typography color="textSecondary">{t(heading)}</Typography>}
                {lines.length > 0 && <Code tabIndex={0}>{lines.map(t).join('\n')}</Code>}
              </Box>
            ))}
          </Box>
        ))}
      </Box>
      {records.length > mostListed && <Typography>{t(messages.more(records.length - mostListed))}</Typography>}
    </FormDialog>
  );
}
