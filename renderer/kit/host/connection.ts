import { create } from 'zustand';

/** `foreign`: something answers at the page's address, but cannot show that it is this user's Cardwright. */
export type Connection = 'open' | 'lost' | 'foreign';

/** Electron starts its host again by itself, so there it is always open. */
export const useConnection = create<Connection>(() => 'open');

/**
 * Wraps every `import()`. While the host is gone, any program may have its port, and no code is taken from there.
 * A browser also never tries a failed import again.
 */
export async function whenConnected<Module>(load: () => Promise<Module>): Promise<Module> {
  while (useConnection.getState() !== 'open') {
    await new Promise<void>((resolve) => {
      const stop = useConnection.subscribe(() => resolve(stop()));
    });
  }
  return load();
}
