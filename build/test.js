// npm test                      every test but the long journeys
// npm run test:long             those journeys, which are tagged @long
// npm test -- WORD              the tests in files whose path holds WORD
// npm test -- unit|e2e [ARGS]   one suite, with any arguments of Vitest's or Playwright's
// npm run test:install          the packed app, and the package as npm installs it
// npm test -- games FOLDER…     every value of real games, changed and changed back in memory
import { delimiter, resolve } from 'node:path';
import { prepareProject, runTool } from './project.js';

const suites = {
  unit: { script: 'vitest/vitest.mjs', command: 'run', allowEmpty: '--passWithNoTests', usual: [] },
  e2e: {
    script: '@playwright/test/cli.js',
    command: 'test',
    allowEmpty: '--pass-with-no-tests',
    usual: ['--grep-invert', '@long'],
  },
};

const args = process.argv.slice(2);
const [first] = args;

function run() {
  if (first === 'install')
    return runTool(suites.unit.script, ['run', '--config', 'tests/install/vitest.config.ts', ...args.slice(1)]);
  if (first === 'games') {
    process.env.GAMES = args
      .slice(1)
      .map((folder) => resolve(folder))
      .join(delimiter);
    return runTool(suites.unit.script, ['run', '--config', 'tests/games/vitest.config.ts']);
  }
  if (first === 'unit' || first === 'e2e')
    return runTool(suites[first].script, [suites[first].command, ...args.slice(1)]);
  return Object.values(suites).every(({ script, command, allowEmpty, usual }) =>
    runTool(script, args.length > 0 ? [command, allowEmpty, ...args] : [command, ...usual]),
  );
}

// Each suite's own set-up builds what it needs.
prepareProject();
process.exitCode = run() ? 0 : 1;
