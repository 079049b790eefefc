import { expect, test } from 'vitest';
import { isInstalled, isSupportedNode } from '../../../build/project.js';
import { enterSandbox } from '../../support/host';

test('the supported versions of Node are those of `engines`', () => {
  const versions = ['18.20.0', '20.18.3', '20.19.0', '21.7.0', '22.11.0', '22.12.0', '24.0.0'];
  expect(versions.filter(isSupportedNode)).toEqual(['20.19.0', '22.12.0', '24.0.0']);
});

test('dependencies are installed when one is missing or out of date, unless it is for another system', () => {
  const lock = (packages: object) => JSON.stringify({ packages });
  const wanted = {
    '': {},
    'node_modules/a': { version: '2.0.0' },
    'node_modules/mac': { version: '1.0.0', optional: true },
  };
  const { root, write } = enterSandbox({ 'package-lock.json': lock(wanted) });
  expect(isInstalled(root)).toBe(false);
  write('node_modules/.package-lock.json', lock({ 'node_modules/a': { version: '1.0.0' } }));
  expect(isInstalled(root)).toBe(false);
  write('node_modules/.package-lock.json', lock({ 'node_modules/a': { version: '2.0.0' } }));
  expect(isInstalled(root)).toBe(true);
});
