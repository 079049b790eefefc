// The first contact with an address, for connecting and for cloning.
import { tryGit } from '../git/run';
import type { RemoteAddress } from './address';
import { logins, loginOptionsOf, withoutHelpers, type Login } from './logins';
import { askServer, type RemoteTask } from './network';
import { troubleIn } from './trouble';

function handToHelpers(top: string, url: string, { username, password }: Login) {
  const input = `url=${url}\nusername=${username}\npassword=${password}\n\n`;
  return tryGit(top, ['credential', 'approve'], { input });
}

/** What git's helpers hold for this name on that server. A token in a name's place has no password. */
async function passwordOf(top: string, url: string, username: string): Promise<string | undefined> {
  const { stdout } = await tryGit(top, ['credential', 'fill'], { input: `url=${url}\nusername=${username}\n\n` });
  return /^password=(.+)$/m.exec(stdout.toString())?.[1];
}

/**
 * Throws unless the address answers, and returns it as it is to be stored. A password that was typed into it is kept only
 * once it has. A name stays in it, since that chooses among a person's accounts on one server.
 */
export async function reach(top: string, { url, user }: RemoteAddress, task: RemoteTask): Promise<string> {
  const knock = (signIn?: RemoteTask['signIn']) =>
    askServer(top, ['ls-remote', '--', url, 'HEAD'], { ...task, signIn });
  const login = user && { ...user, origin: new URL(url).origin, goesFirst: true };
  let answer = await knock(login && loginOptionsOf(login));
  // Alone, the user's place holds a token or a mere name, and only the server can tell which.
  const isAlone = login?.password === '';
  if (login && answer.ok) {
    const isIgnored = isAlone && (await knock(anonymously(login.origin))).ok;
    logins.set(top, { ...login, goesFirst: !isIgnored });
    if (!isIgnored) await handToHelpers(top, url, login);
  } else if (login && isAlone) {
    const password = await passwordOf(top, url, login.username);
    if (password !== undefined && (await knock(loginOptionsOf({ ...login, password }))).ok) {
      logins.delete(top);
      return url.replace('//', `//${encodeURIComponent(login.username)}@`);
    }
    answer = await knock();
  }
  if (!answer.ok) throw troubleIn(url, answer).failure;
  return url;
}

const anonymously = (origin: string) => ({ settings: [withoutHelpers(origin)], env: { GIT_ASKPASS: '' } });
