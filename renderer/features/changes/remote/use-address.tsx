import { TextField } from '@mui/material';
import { useState } from 'react';
import type { Text } from '#shared/base/text';
import { useTranslate } from '../../../kit/use-language';
import { remoteMessages as messages } from './messages';
import { needsSignIn, noLogin, SignInFields, withLogin, type TypedLogin } from './SignInFields';

/** A dialog's box for a repository's address, joined by a name and a password once its server asks for them. */
export function useAddress(help: Text) {
  const t = useTranslate();
  const [url, setUrl] = useState('');
  const [login, setLogin] = useState<TypedLogin>();

  const change = (typed: string): void => {
    setUrl(typed);
    // They were meant for the other server.
    setLogin(undefined);
  };
  async function tryWith<Result>(work: (url: string) => Promise<Result>): Promise<Result> {
    try {
      return await work(withLogin(url, login ?? noLogin));
    } catch (error) {
      if (needsSignIn(error)) setLogin(login ?? noLogin);
      throw error;
    }
  }
  const fields = (
    <>
      <TextField
        autoFocus
        label={t(messages.address)}
        placeholder="https://github.com/team/game.git"
        helperText={t(help)}
        autoComplete="off"
        value={url}
        onChange={({ target }) => change(target.value)}
        slotProps={{ inputLabel: { shrink: true }, htmlInput: { maxLength: 4096 } }}
      />
      {login && <SignInFields login={login} onChange={setLogin} />}
    </>
  );
  return { fields, isEmpty: url.trim() === '', tryWith };
}
