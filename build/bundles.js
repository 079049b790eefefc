// Vite's configuration. Every dependency is bundled, so dist/ and data/ are all that the product needs.
import { execFileSync } from 'node:child_process';
import { chmodSync, copyFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import react from '@vitejs/plugin-react';
import { cliFile, projectFolder } from './project.js';

/** @type {import('vite').InlineConfig} */
const forNode = {
  root: projectFolder,
  publicDir: false,
  // jsonc-parser's `main` is a UMD file whose requires cannot be bundled.
  ssr: { noExternal: true, external: ['electron'], resolve: { mainFields: ['module', 'main'] } },
};

// web-tree-sitter has an `eval` for grammars with JavaScript in them, which ours are not.
const checks = { eval: false };

/** @type {(entry: string, output: string, format: 'es' | 'cjs') => import('vite').InlineConfig} */
const nodeBundle = (entry, output, format) => ({
  ...forNode,
  build: {
    ssr: entry,
    target: 'node20',
    outDir: 'dist',
    emptyOutDir: false,
    // With `var` in place of `const`, the JIT could not fold the battle engine's constants or inline as much of it.
    rolldownOptions: { checks, output: { format, entryFileNames: output, codeSplitting: false, topLevelVar: false } },
  },
});

const cliFolder = dirname(cliFile);

/** @type {import('vite').InlineConfig} */
const cliChunks = {
  ...forNode,
  build: {
    ssr: true,
    target: 'node20',
    outDir: cliFolder,
    emptyOutDir: true,
    rolldownOptions: {
      checks,
      input: { main: 'electron/cli/main.ts', encodings: 'node_modules/iconv-lite/encodings/index.js' },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: '[name].cjs', dynamicImportInCjs: false },
    },
  },
  plugins: [
    {
      // iconv-lite asks for its tables, half a megabyte, only when a file is not Unicode.
      name: 'late-encodings',
      enforce: 'pre',
      resolveId: (id, importer) =>
        id === '../encodings' && importer?.includes('iconv-lite') ? { id: './encodings.cjs', external: true } : null,
    },
    {
      name: 'compile',
      writeBundle(_options, bundle) {
        const compiler = join(projectFolder, 'build', 'launcher', 'compile.js');
        execFileSync(process.execPath, [compiler, ...Object.keys(bundle)], { cwd: cliFolder });
      },
    },
  ],
};

/** @type {Record<import('./targets.js').Target, import('vite').InlineConfig[]>} */
export const bundles = {
  renderer: [
    {
      root: join(projectFolder, 'renderer'),
      base: './',
      plugins: [react()],
      // Electron's custom protocol runs classic workers only.
      worker: { format: 'iife' },
      build: {
        outDir: join(projectFolder, 'dist', 'renderer'),
        emptyOutDir: true,
        // The CSP allows fonts from files only.
        assetsInlineLimit: 0,
        // Monaco is 4 MB, and is loaded from the disk only when it is opened.
        chunkSizeWarningLimit: 6000,
        reportCompressedSize: false,
        rolldownOptions: { checks: { pluginTimings: false } },
      },
    },
  ],
  cli: [
    cliChunks,
    {
      ...nodeBundle('build/launcher/launch.js', 'cli/cardwright.js', 'es'),
      plugins: [{ name: 'executable', writeBundle: () => chmodSync(cliFile, 0o755) }],
    },
    nodeBundle('electron/services/simulation/worker.ts', 'cli/simulation-worker.js', 'es'),
  ],
  app: [
    {
      ...nodeBundle('electron/app/main.ts', 'app/main.cjs', 'cjs'),
      plugins: [
        {
          name: 'icon',
          writeBundle: () =>
            copyFileSync(join(projectFolder, 'build', 'icon.png'), join(projectFolder, 'dist', 'app', 'icon.png')),
        },
      ],
    },
    nodeBundle('electron/app/host.ts', 'app/host.cjs', 'cjs'),
    nodeBundle('electron/app/preload.ts', 'app/preload.cjs', 'cjs'),
  ],
};
