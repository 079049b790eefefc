import { isAbsolute } from 'node:path';
import { unescape } from 'node:querystring';
import { Failure } from '#shared/base/failure';
import { remoteText } from '#shared/contract/remote-messages';

const withScheme = /^(?:(?:ssh|git):\/\/(?:[^/]*@)?[^-/]|file:\/\/.)/i;
/** `user@host:path`. Two colons would name a program for git to run. */
const scpLike = /^(?:\w[^\s@/:]*@)?(?:\w[\w.-]+|\[[\da-f:]+\]):(?![:-]|\/\/)./i;

/** ssh would take the password for a part of the user's name, or of the path. */
const sshWithPassword = /^(?:(?:ssh|git):\/\/)?[^/\\@:]+:[^/\\@]*@/i;

export interface RemoteAddress {
  /** Holds no secret. */
  url: string;
  /** What stood before the `@` of a web address. */
  user?: { username: string; password: string };
}

function webAddress(url: URL): RemoteAddress {
  const user = { username: unescape(url.username), password: unescape(url.password) };
  const secret = user.username + user.password;
  if (/\p{Cc}/u.test(secret)) throw new Failure('invalid', remoteText.badAddress);
  [url.username, url.password] = ['', ''];
  return { url: url.href, ...(secret !== '' && { user }) };
}

/** An address that git can only read as a place, from what the user pasted. */
export function readAddress(typed: string): RemoteAddress {
  // Hosting sites offer the whole command to copy, and Explorer's "Copy as path" adds quotes.
  const url = typed.replace(/^git clone\s+/, '').replace(/^"(.*)"$/, '$1');
  if (!/\p{Cc}/u.test(url)) {
    // A password is typed as it is, so a `#`, `?` or `/` in it does not end the server's name.
    const web =
      URL.canParse(url) && !/[#?].*@/.test(url)
        ? url
        : url.replace(/(?<=\/\/).*(?=@)/, (user) => user.replace(/[#?/\\]/g, encodeURIComponent));
    if (/^https?:\/\//i.test(web) && URL.canParse(web)) return webAddress(new URL(web));
    if (isAbsolute(url)) return { url };
    if (sshWithPassword.test(url)) throw new Failure('invalid', remoteText.passwordForSsh);
    if (withScheme.test(url) || scpLike.test(url)) return { url };
  }
  throw new Failure('invalid', remoteText.badAddress);
}

/** A token may stand where the user's name does, so both go. */
export const withoutSecrets = (words: string): string => words.replace(/\b((?!file:)[a-z]+:\/\/).*@/gi, '$1');

/** The name that git would give the folder. */
export const nameInAddress = (url: string): string =>
  unescape(
    url
      .replace(/[\\/]*(?:\.git)?[\\/]*$/, '')
      .split(/[\\/:]/)
      .at(-1) ?? '',
  );
