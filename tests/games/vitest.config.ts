import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: join(import.meta.dirname, '..', '..'),
  test: { include: ['tests/games/*.test.ts'], testTimeout: 3_600_000, unstubEnvs: true },
});
