import { defineConfig } from 'vitest/config';

/** These replace modules, so each needs its own copy. The others share theirs, and the sample is loaded once. */
const mocking = ['services/journal', 'services/windows', 'services/macos', 'cli/output', 'lock/editor', 'app/app'].map(
  (name) => `tests/unit/electron/${name}.test.ts`,
);

export default defineConfig({
  test: {
    globalSetup: 'tests/support/unit-setup.ts',
    // The default leaves one core idle, which on a small machine is half of it.
    maxWorkers: '100%',
    projects: [
      { name: 'plain', include: ['tests/unit/**/*.test.ts'], exclude: mocking, isolate: false },
      { name: 'mocking', include: mocking },
    ].map((project) => ({
      test: {
        ...project,
        // Many tests start real processes, which is slow on Windows and on a busy machine.
        testTimeout: 60_000,
        hookTimeout: 60_000,
        expect: { poll: { timeout: 20_000, interval: 25 } },
        unstubEnvs: true,
      },
    })),
  },
});
