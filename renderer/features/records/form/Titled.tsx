import Close from '@mui/icons-material/Close';
import { Box, FormHelperText, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { IconAction } from '../../../kit/IconAction';
import { useTranslate } from '../../../kit/use-language';
import { canBeUnset, helpOf, isItem, setValue, type FormPart } from './form-part';
import { formMessages as messages } from './messages';

interface Props {
  part: FormPart;
  trouble: Text | undefined;
  /** The value is one that no key can empty, so a button does. */
  clears?: boolean;
  children: ReactNode;
}

/** The label, help and fault of a control that is more than one box. An item is labelled by its list. */
export function Titled({ part, trouble, clears, children }: Props) {
  const t = useTranslate();
  const { label, shape, value } = part;
  const help = helpOf(part);
  return (
    <div role={isItem(part) ? undefined : 'group'} aria-label={isItem(part) ? undefined : t(label)}>
      {!isItem(part) && !part.hidesLabel && (
        <Box sx={{ height: 20, mt: -0.5, mb: 0.5, display: 'flex', alignItems: 'center', '& svg': { fontSize: 14 } }}>
          <Typography
            noWrap
            variant="body2"
            color={trouble ? 'error' : 'textSecondary'}
            sx={{ fontWeight: 600, px: 0.25 }}
          >
            {t(label)}
            {shape.required && <span aria-hidden> *</span>}
          </Typography>
          {clears && value !== undefined && canBeUnset(part) && (
            <IconAction icon={Close} label={messages.clear(label)} onClick={() => setValue(part, undefined)} />
          )}
        </Box>
      )}
      {help && <FormHelperText sx={{ mt: -0.5, mb: 1 }}>{t(help)}</FormHelperText>}
      {children}
      {trouble && <FormHelperText error>{t(trouble)}</FormHelperText>}
    </div>
  );
}
