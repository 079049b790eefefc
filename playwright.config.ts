import { defineConfig } from '@playwright/test';
import { findElectron } from './electron/cli/desktop';

const isInElectron = !process.env.CARDWRIGHT_TEST_BROWSER && 'binary' in findElectron();

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  globalSetup: './tests/support/e2e-setup.ts',
  // Electron's windows share the system's clipboard, so two tests would paste each other's text.
  workers: isInElectron ? 1 : 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // Generous, for a busy machine. A passing test waits for none of them.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1366, height: 768 },
    permissions: ['clipboard-read', 'clipboard-write'],
    // Without a GPU, a looping canvas takes most of a core. The tests of the stage and the battle turn motion back on.
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 45_000,
    screenshot: 'only-on-failure',
    // The set-up finds a browser, and names it here for the workers.
    // With an emulated GPU, one spinner can starve a page on a busy machine.
    launchOptions: { executablePath: process.env.CARDWRIGHT_TEST_BROWSER, args: ['--disable-quic', '--disable-gpu'] },
  },
});
