import { Alert, Box } from '@mui/material';
import { createContext, use, useState, type ReactNode } from 'react';
import { Failure, type Remedy } from '#shared/base/failure';
import { text } from '#shared/base/text';
import { explain } from './app-state';
import { useTranslate } from './use-language';

const messages = {
  mended: text('That is mended. Try again.', '해결되었습니다. 다시 시도하세요.'),
};

export interface RemedyProps {
  remedy: NonNullable<Remedy>;
  onDone: () => void;
}

/** Draws the controls that mend a failure. */
export const Remedies = createContext<(props: RemedyProps) => ReactNode>(() => null);

/** Why something failed, with the way to mend it where there is one. */
export function FailureAlert({ failure }: { failure: unknown }) {
  const t = useTranslate();
  const mend = use(Remedies);
  const [mended, setMended] = useState<unknown>();
  const remedy = failure instanceof Failure ? failure.remedy : undefined;
  const onDone = (): void => setMended(failure);
  if (mended === failure) return <Alert severity="success">{t(messages.mended)}</Alert>;
  return (
    <Alert severity="error" sx={{ flex: 'none', alignItems: 'flex-start', '& .MuiAlert-message': { flex: 1 } }}>
      <Box sx={{ whiteSpace: 'pre-wrap', maxHeight: 180, overflowY: 'auto' }}>{t(explain(failure))}</Box>
      <Box sx={{ mt: 1.25, '&:empty': { display: 'none' } }}>{remedy && mend({ remedy, onDone })}</Box>
    </Alert>
  );
}
