import { defineConfig } from '@playwright/test';
import bench from '../bench/playwright.config';

const launch = bench.use?.launchOptions;
// Hinting spaces the letters of small labels unevenly.
const args = [...(launch?.args ?? []), '--font-render-hinting=none'];

export default defineConfig({
  ...bench,
  testDir: '.',
  testMatch: '*.shots.ts',
  use: { ...bench.use, launchOptions: { ...launch, args } },
});
