import { Alert } from '@mui/material';
import type { ParsedFile } from '#shared/storage/parse-file';
import { asWords } from '#shared/transfer/import/words';
import { useTranslate } from '../../../kit/use-language';
import { scenarioMessages as messages } from '../setup/messages';

const mostNamed = 8;

/** For the dialog that deletes what these scenarios play with. */
export function ScenarioUses({ files }: { files: readonly ParsedFile[] }) {
  const t = useTranslate();
  return (
    files.length > 0 && (
      <Alert severity="warning" sx={{ mt: 1 }}>
        <b>{t(messages.uses)}</b>
        {files.slice(0, mostNamed).map(({ path, document }) => (
          <div key={path}>{asWords(document?.name) || path}</div>
        ))}
        {files.length > mostNamed && t(messages.more(files.length - mostNamed))}
      </Alert>
    )
  );
}
