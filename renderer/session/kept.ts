// What the user typed, ticked or set up outside the workspace's files. It is kept on this PC, for each workspace,
// through other screens, reloads and restarts.
import type { z } from 'zod';
import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { Draft } from '#shared/storage/files';
import { sendDraft } from './drafts';

const prefix = 'kept:';
const loaders = new Set<() => void>();
/** What the open workspace had kept when it was opened. Undefined while there is none. */
let texts: Map<string, string> | undefined;
let isLoading = false;

/**
 * A store that goes back to `start` with each workspace, except for the keys of `shape`, which are kept as JSON.
 * A kept value that no longer fits its schema starts again alone.
 */
export function createKept<State extends object>(
  name: string,
  start: State,
  shape: { [Key in keyof State]?: z.ZodType<State[Key]> },
): UseBoundStore<StoreApi<State>> {
  const store = create<State>(() => start);
  const draftKey = (key: string): string => `${prefix}${name}:${key}`;

  function load(): void {
    const state = { ...start };
    for (const key in shape) {
      const text = texts?.get(draftKey(key));
      const parsed = text === undefined ? undefined : shape[key]?.safeParse(JSON.parse(text));
      if (parsed?.success) state[key] = parsed.data;
    }
    store.setState(state, true);
  }

  store.subscribe((state, before) => {
    if (!texts || isLoading) return;
    for (const key in shape) {
      if (state[key] === before[key]) continue;
      const isPlain = state[key] === start[key] || state[key] === undefined;
      sendDraft(draftKey(key), isPlain ? undefined : { text: JSON.stringify(state[key]) });
    }
  });
  loaders.add(load);
  // A screen's module may be loaded after the workspace was opened.
  fill([load]);
  return store;
}

function fill(loads: Iterable<() => void>): void {
  isLoading = true;
  for (const load of loads) load();
  isLoading = false;
}

/** Fills every store from a workspace's drafts, and returns the drafts that are not theirs. */
export function openKept(drafts: Record<string, Draft>): Map<string, Draft> {
  const entries = Object.entries(drafts);
  texts = new Map(entries.filter(([key]) => key.startsWith(prefix)).map(([key, { text }]) => [key, text]));
  fill(loaders);
  return new Map(entries.filter(([key]) => !key.startsWith(prefix)));
}

export function closeKept(): void {
  texts = undefined;
  fill(loaders);
}
