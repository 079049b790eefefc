// What passes between Electron's main process and the host's.
import type { HostEvent, Reply } from '#shared/contract/calls';
import type { HostOptions } from '../services/host';

export type Launch = Omit<HostOptions, 'desktop'>;

export type ToHost =
  | { type: 'start'; launch: Launch }
  | { type: 'grant'; folder: string }
  | { type: 'call'; id: number; name: unknown; input: unknown }
  | { type: 'chosen'; id: number; folder: string | null }
  | { type: 'close' };

export type FromHost =
  | { type: 'reply'; id: number; reply: Reply }
  | { type: 'event'; event: HostEvent }
  | { type: 'chooseFolder'; id: number; startAt: string }
  | { type: 'settingsChanged' };
