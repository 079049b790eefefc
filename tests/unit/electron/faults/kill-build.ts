import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

/** Bundles kill-victim.ts into `folder`, and returns Node's arguments for it. */
export async function buildVictim(folder: string): Promise<string[]> {
  await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    ssr: { noExternal: true, resolve: { mainFields: ['module', 'main'] } },
    build: {
      ssr: fileURLToPath(new URL('kill-victim.ts', import.meta.url)),
      outDir: folder,
      rolldownOptions: { output: { format: 'cjs', entryFileNames: 'victim.cjs', codeSplitting: false } },
    },
  });
  // From a snapshot of its loaded modules it starts in a third of the time, where Node can make one.
  const [script, fromSnapshot] = [join(folder, 'victim.cjs'), ['--snapshot-blob', join(folder, 'victim.blob')]];
  return spawnSync(process.execPath, [...fromSnapshot, '--build-snapshot', script]).status === 0
    ? fromSnapshot
    : [script];
}
