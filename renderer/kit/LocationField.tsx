import { Button, TextField } from '@mui/material';
import { text, type Text } from '#shared/base/text';
import { useFolderChoice } from './choose-folder';
import { useTranslate } from './use-language';

const messages = { location: text('Location', '위치'), browse: text('Browse…', '찾아보기…') };

/** The folder in which a new one will be made. */
export function LocationField({
  value,
  help,
  onChange,
}: {
  value: string;
  help: Text;
  onChange(folder: string): void;
}) {
  const t = useTranslate();
  const [browse, dialog] = useFolderChoice(onChange);
  return (
    <>
      <TextField
        label={t(messages.location)}
        value={value}
        helperText={t(help)}
        slotProps={{
          input: {
            readOnly: true,
            endAdornment: (
              <Button sx={{ flex: 'none' }} onClick={browse}>
                {t(messages.browse)}
              </Button>
            ),
          },
        }}
      />
      {dialog}
    </>
  );
}
