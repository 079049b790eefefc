import { Alert } from '@mui/material';
import { asWords } from '#shared/import/words';
import type { ParsedFile } from '#shared/workspace/parse-file';
import { scenarioMessages as messages } from '../../i18n/sandbox-setup';
import { useTranslate } from '../../i18n/use-language';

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
