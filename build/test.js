// npm test                      every test
// npm test -- WORD              the tests in files whose path holds WORD
// npm test -- unit|e2e [ARGS]   one suite, with any arguments of Vitest's or Playwright's
import { prepareProject, runTool } from './project.js';

const suites = {
  unit: { script: 'vitest/vitest.mjs', command: 'run', allowEmpty: '--passWithNoTests' },
  e2e: { script: '@playwright/test/cli.js', command: 'test', allowEmpty: '--pass-with-no-tests' },
};

const args = process.argv.slice(2);
const [first] = args;

// Each suite's own set-up builds what it needs.
prepareProject();
const passed =
  first === 'unit' || first === 'e2e'
    ? runTool(suites[first].script, [suites[first].command, ...args.slice(1)])
    : Object.values(suites).every(({ script, command, allowEmpty }) =>
        runTool(script, args.length > 0 ? [command, allowEmpty, ...args] : [command]),
      );
process.exitCode = passed ? 0 : 1;
