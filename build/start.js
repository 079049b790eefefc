// npm start [-- ARGUMENTS]: installs and builds what is lacking, then runs `cardwright ARGUMENTS`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { cliFile, localized, prepareProject, projectFolder, runTool, stop } from './project.js';
import { allTargets, buildStale } from './targets.js';

const downloadMinutes = 5;

/** If this fails, `cardwright` says so and opens the editor in the browser. */
function fetchElectron() {
  const isThere = existsSync(join(projectFolder, 'node_modules', 'electron', 'path.txt'));
  if (isThere || process.env.ELECTRON_SKIP_BINARY_DOWNLOAD || process.argv.includes('serve')) return;
  console.error(localized('Downloading Electron…', 'Electron을 내려받는 중…'));
  runTool('electron/install.js', [], { stdio: ['ignore', 'inherit', 'ignore'], timeout: downloadMinutes * 60_000 });
}

async function start() {
  prepareProject();
  await buildStale(allTargets);
  fetchElectron();
  // npm moves to the project's folder, but a relative path means one from where the user typed it.
  if (process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);
  await import(pathToFileURL(cliFile).href);
}

start().catch((error) => stop(String(error)));
