import { Box, TextField } from '@mui/material';
import { Failure } from '#shared/base/failure';
import { useTranslate } from '../../../kit/use-language';
import { remoteMessages as messages } from './messages';

export interface TypedLogin {
  username: string;
  password: string;
}

export const noLogin: TypedLogin = { username: '', password: '' };

export const needsSignIn = (error: unknown): boolean => error instanceof Failure && error.remedy === 'signIn';

/** The host takes them out of the address again. A token needs no name. */
export function withLogin(address: string, { username, password }: TypedLogin): string {
  if (password === '') return address;
  const user = [username.trim(), password].filter((part) => part !== '').map(encodeURIComponent);
  return address.replace(/(https?:\/\/)(?:[^/]*@)?/i, `$1${user.join(':')}@`);
}

export function SignInFields({ login, onChange }: { login: TypedLogin; onChange(login: TypedLogin): void }) {
  const t = useTranslate();
  return (
    <Box sx={{ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 1.5 }}>
      <TextField
        autoFocus
        label={t(messages.username)}
        autoComplete="username"
        value={login.username}
        onChange={({ target }) => onChange({ ...login, username: target.value })}
      />
      <TextField
        type="password"
        label={t(messages.password)}
        autoComplete="current-password"
        value={login.password}
        onChange={({ target }) => onChange({ ...login, password: target.value })}
      />
    </Box>
  );
}
