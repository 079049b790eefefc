// A name and password that the user typed. Git gets them from a credential helper of ours that reads its environment,
// so they are in no file and no command line.
export interface Login {
  /** As in `https://example.com`. No other server is given them. */
  origin: string;
  username: string;
  password: string;
  /** Whether it is offered in place of what git's own helpers hold, or only when they hold nothing. */
  goesFirst: boolean;
}

/** By repository, until the host ends: this PC may have no helper to keep them. */
export const logins = new Map<string, Login>();

const helper =
  '!f() { test "$1" != get || printf "username=%s\\npassword=%s\\n" "$CARDWRIGHT_USERNAME" "$CARDWRIGHT_PASSWORD"; }; f';

/** An empty value clears the list of helpers. */
export const withoutHelpers = (origin: string): string => `credential.${origin}.helper=`;

export function loginOptionsOf(login: Login | undefined): { settings: string[]; env?: NodeJS.ProcessEnv } {
  if (!login) return { settings: [] };
  const { origin, username, password, goesFirst } = login;
  return {
    settings: [...(goesFirst ? [withoutHelpers(origin)] : []), `credential.${origin}.helper=${helper}`],
    env: { CARDWRIGHT_USERNAME: username, CARDWRIGHT_PASSWORD: password },
  };
}
