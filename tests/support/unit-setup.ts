import { buildStale } from '../../build/targets.js';

/** The command line and Electron's bundles are tested as built. */
export const setup = (): Promise<void> => buildStale(['cli', 'app']);
