import type { CallInput, CallName, CallOutput } from '#shared/contract/calls';
import type { Workspaces } from './workspaces';

export type HandlersOf<Names extends CallName> = {
  [Name in Names]: (input: CallInput<Name>, window: string) => CallOutput<Name> | Promise<CallOutput<Name>>;
};

/** What only Electron can do. */
export interface Desktop {
  chooseFolder(startAt: string): Promise<string | null>;
  settingsChanged(): void;
}

export interface HostContext {
  workspaces: Workspaces;
  startFolder: string | null;
  defaultParent: string;
  desktop: Desktop | undefined;
}
