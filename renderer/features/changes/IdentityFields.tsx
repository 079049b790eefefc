import { Box, Button, TextField } from '@mui/material';
import { useState, type KeyboardEvent } from 'react';
import { useTranslate } from '../../kit/use-language';
import { gitMessages as messages } from './messages';

/** Not a form of its own, since it also appears inside dialogs, which are. */
export function IdentityFields({ onSave }: { onSave(name: string, email: string): void }) {
  const t = useTranslate();
  const [name, setName] = useState('');
  const [email, setEmail] = useState('');
  const isComplete = name.trim() !== '' && email.trim() !== '';
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (isComplete) onSave(name, email);
  };
  return (
    <Box sx={{ display: 'grid', gap: 1.25 }} onKeyDown={onKeyDown}>
      <TextField label={t(messages.yourName)} value={name} onChange={({ target }) => setName(target.value)} />
      <TextField label={t(messages.yourEmail)} value={email} onChange={({ target }) => setEmail(target.value)} />
      <Button variant="contained" disabled={!isComplete} onClick={() => onSave(name, email)}>
        {t(messages.saveIdentity)}
      </Button>
    </Box>
  );
}
