// These scripts run before anything is installed, and on a Node too old for the product, so they stay plain.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectFolder = join(fileURLToPath(import.meta.url), '..', '..');
export const cliFile = join(projectFolder, 'dist', 'cli', 'cardwright.js');

/**
 * Follows the locale as the product does, whose own catalogues are not built yet.
 * @param {string} en
 * @param {string} ko
 */
export function localized(en, ko) {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return /^ko(?![a-z])/i.test(LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale)
    ? ko
    : en;
}

/** @param {string} version such as `20.19.0` */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(message);
  process.exit(1);
}

/** @param {string} file */
function lockedPackages(file) {
  if (!existsSync(file)) return {};
  /** @type {{ packages: Record<string, { version?: string, optional?: boolean }> }} */
  // oxlint-disable-next-line typescript/no-unsafe-assignment -- npm writes this file
  const lock = JSON.parse(readFileSync(file, 'utf8'));
  return lock.packages;
}

/**
 * Compares the lock file with npm's own record of what it installed.
 * @param {string} folder
 */
export function isInstalled(folder) {
  const installed = lockedPackages(join(folder, 'node_modules', '.package-lock.json'));
  return Object.entries(lockedPackages(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

/** Checks Node's version, and installs the dependencies if they are missing or out of date. */
export function prepareProject() {
  const { node } = process.versions;
  if (!isSupportedNode(node)) {
    stop(
      localized(
        `Cardwright needs Node.js 20.19, or 22.12 or later, and this is ${node}. Get it from https://nodejs.org.`,
        `Cardwright를 실행하려면 Node.js 20.19 또는 22.12 이상이 필요합니다(현재 ${node}). https://nodejs.org 에서 받을 수 있습니다.`,
      ),
    );
  }
  if (isInstalled(projectFolder)) return;
  console.error(localized('Installing dependencies…', '의존성을 설치하는 중…'));
  // Through the shell, because npm is a batch file on Windows.
  const { status } = spawnSync('npm ci --include=dev --no-audit --no-fund --loglevel=error', {
    cwd: projectFolder,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) {
    stop(
      localized(
        'The dependencies could not be installed: see above.',
        '의존성을 설치하지 못했습니다. 위의 오류를 확인해 주세요.',
      ),
    );
  }
}

/**
 * Runs a script of an installed package, and returns whether it succeeded.
 * @param {string} script its path below node_modules
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function runTool(script, args, options) {
  const command = [join(projectFolder, 'node_modules', script), ...args];
  return spawnSync(process.execPath, command, { cwd: projectFolder, stdio: 'inherit', ...options }).status === 0;
}
