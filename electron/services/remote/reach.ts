// The first contact with an address, for connecting and for cloning.
import { tryGit } from '../git/run';
import type { Address } from './address';
import { logins, offering, withoutHelpers, type Login } from './logins';
import { askServer, type Errand } from './network';
import { troubleIn } from './trouble';

function handToHelpers(top: string, url: string, { username, password }: Login) {
  const input = `url=${url}\nusername=${username}\npassword=${password}\n\n`;
  return tryGit(top, ['credential', 'approve'], { input });
}

/** Throws unless the address answers. A password that was typed into it is kept only once it has. */
export async function reach(top: string, { url, user }: Address, errand: Errand): Promise<void> {
  const knock = (signIn?: Errand['signIn']) => askServer(top, ['ls-remote', '--', url, 'HEAD'], { ...errand, signIn });
  const login = user && { ...user, origin: new URL(url).origin, goesFirst: true };
  let answer = await knock(login && offering(login));
  // Alone, the user's place holds a token or a mere name, and only the server can tell which.
  const isAlone = login?.password === '';
  if (login && answer.ok) {
    const isIgnored = isAlone && (await knock(anonymously(login.origin))).ok;
    logins.set(top, { ...login, goesFirst: !isIgnored });
    if (!isIgnored) await handToHelpers(top, url, login);
  } else if (isAlone) {
    answer = await knock();
  }
  if (!answer.ok) throw troubleIn(url, answer).failure;
}

const anonymously = (origin: string) => ({ settings: [withoutHelpers(origin)], env: { GIT_ASKPASS: '' } });
