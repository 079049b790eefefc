// Runs the scripts of one folder of tests/ that drive the product and are not tests.
// npm run bench             every benchmark
// npm run bench -- WORD     those in files whose path holds WORD
// npm run screenshots       the pictures in docs/images
import { prepareProject, runTool } from './project.js';

prepareProject();
const [folder = '', ...rest] = process.argv.slice(2);
const args = ['test', '--config', `tests/${folder}/playwright.config.ts`, ...rest];
process.exitCode = runTool('@playwright/test/cli.js', args) ? 0 : 1;
