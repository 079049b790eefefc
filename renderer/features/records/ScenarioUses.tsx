import { Alert } from '@mui/material';
import { text } from '#shared/base/text';
import type { ParsedFile } from '#shared/storage/parse-file';
import { stringOrEmpty } from '#shared/transfer/import/words';
import { useTranslate } from '../../kit/use-language';

const messages = {
  uses: text('Scenarios that will no longer play', '더 이상 실행할 수 없게 되는 시나리오'),
  more: (count: number) => text(`and ${count} more`, `외 ${count}건`),
};

const mostNamed = 8;

/** For the dialog that deletes what these scenarios play with. */
export function ScenarioUses({ files }: { files: readonly ParsedFile[] }) {
  const t = useTranslate();
  return (
    files.length > 0 && (
      <Alert severity="warning" sx={{ mt: 1 }}>
        <b>{t(messages.uses)}</b>
        {files.slice(0, mostNamed).map(({ path, document }) => (
          <div key={path}>{stringOrEmpty(document?.name) || path}</div>
        ))}
        {files.length > mostNamed && t(messages.more(files.length - mostNamed))}
      </Alert>
    )
  );
}
