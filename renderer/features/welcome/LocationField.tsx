import { Button, TextField } from '@mui/material';
import type { Text } from '#shared/base/text';
import { useFolderChoice } from '../../kit/choose-folder';
import { useTranslate } from '../../kit/use-language';
import { welcomeMessages as messages } from './messages';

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
