import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRecorder, writeNotices } from './notices.js';
import { localized, projectFolder } from './project.js';

/** What each target is made from, besides what they all share. */
const sources = {
  renderer: ['renderer'],
  cli: ['electron'],
  app: ['electron'],
};
const commonSources = [
  'shared',
  'data/gridspire/rules.json',
  'build',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
];

/** @typedef {keyof typeof sources} Target */

/** @type {Target[]} */
export const allTargets = ['cli', 'app', 'renderer'];

/** @type {(path: string) => string[]} */
function describeFiles(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describeFiles(join(path, name)));
}

/** @param {Target} target */
function fingerprint(target) {
  const files = [...sources[target], ...commonSources].flatMap((path) => describeFiles(join(projectFolder, path)));
  return createHash('sha256').update(files.join('\n')).digest('hex');
}

/** @param {Target} target */
const fingerprintFile = (target) => join(projectFolder, 'dist', target, '.sources');

/** @param {Target} target */
const isFresh = (target) =>
  existsSync(fingerprintFile(target)) && readFileSync(fingerprintFile(target), 'utf8') === fingerprint(target);

/**
 * Each target has its own folder of dist/, so different ones can be built at the same time.
 * @param {readonly Target[]} targets
 */
export async function buildTargets(targets) {
  for (const target of targets) {
    // Loaded late: the scripts that use this file may first have to install Vite.
    const [{ build }, { bundles }] = await Promise.all([import('vite'), import('./bundles.js')]);
    console.error(localized(`Building ${target}…`, `${target} 빌드 중…`));
    const builtFrom = fingerprint(target);
    rmSync(fingerprintFile(target), { force: true });
    const { plugin, save } = packageRecorder();
    for (const bundle of bundles[target]) {
      const recorded = {
        plugins: [bundle.plugins, plugin()],
        worker: { ...bundle.worker, plugins: () => [bundle.worker?.plugins?.(), plugin()] },
      };
      await build({ configFile: false, logLevel: 'warn', ...bundle, ...recorded });
    }
    save(target);
    writeFileSync(fingerprintFile(target), builtFrom);
  }
  writeNotices(allTargets);
}

/** @param {readonly Target[]} targets */
export const buildStale = (targets) => buildTargets(targets.filter((target) => !isFresh(target)));
