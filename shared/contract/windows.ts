// A window's hold on its host.
import { z } from 'zod';
import { nothing } from './parts';

export const windowCalls = {
  /** This window shows no workspace now. One that no window shows is no longer watched. */
  'workspace.close': { input: z.strictObject({}), output: nothing },
} as const;

/** How a browser's tab names itself, in its calls and its stream of events. */
export const windowParameter = 'window';

/** Sent in place of an event when Electron's host has died: whatever it had yet to tell is lost. */
export const hostRestarted = 'hostRestarted';
