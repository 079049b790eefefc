import { Box } from '@mui/material';
import { fieldLabel } from '#shared/lock/shown-value';
import { monospace } from '../../kit/theme';
import { useTranslate } from '../../kit/use-language';

/** As designers say it, and as the SOT document has it. */
export function FieldName({ field }: { field: string }) {
  const label = useTranslate()(fieldLabel(field));
  const isPlain = label === field || field === 'name' || field === 'kind';
  return (
    <>
      {label}{' '}
      {!isPlain && (
        <Box component="span" sx={{ fontFamily: monospace, fontSize: 10.5, fontWeight: 400, color: 'text.secondary' }}>
          {field}
        </Box>
      )}
    </>
  );
}
