import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cliFile } from '../../../build/project.js';
import { enterSandbox } from '../../support/host';

/** Prints each chunk as it is loaded, and whether V8 set its compiled code aside. */
const spy = `const vm = require('node:vm');
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    console.error(require('node:path').basename(options.filename), this.cachedDataRejected);
  }
};`;

test('a command loads only its own chunks, compiled, and still runs where that code is of no use', () => {
  const sandbox = enterSandbox({ 'cardwright.json': '{ "format": 1 }', 'cards/shared/jab.json': '{ "name": "Jab" }' });
  const [spyFile, copy] = [join(sandbox.folder, 'spy.cjs'), join(sandbox.folder, 'dist', 'cli')];
  writeFileSync(spyFile, spy);
  const list = (program: string) => {
    const options = { cwd: sandbox.root, env: sandbox.childEnv({ NODE_OPTIONS: '' }), encoding: 'utf8' } as const;
    const { stdout, stderr } = spawnSync(process.execPath, ['--require', spyFile, program, 'list', 'cards'], options);
    expect(stdout).toContain('Jab');
    return stderr;
  };
  const loaded = list(cliFile);
  expect(loaded).toMatch(/^(\S+ false\n)+$/);
  expect(loaded).toContain('list.cjs');
  expect(loaded).not.toMatch(/serve|check|encodings|unity/);

  cpSync(dirname(cliFile), copy, { recursive: true, filter: (path) => !path.endsWith('.v8') });
  writeFileSync(join(copy, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(
      copy,
      readdirSync(dirname(cliFile)).find((name) => /^main\..*v8$/.test(name))!,
    ),
    'from another Node',
  );
  expect(list(join(copy, 'cardwright.js'))).toMatch(/^main.cjs true\n(\S+ undefined\n)+$/);
});
