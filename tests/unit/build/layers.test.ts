import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFolder } from '../../../build/project.js';
import { enterSandbox } from '../../support/host';

const forbidden = {
  'shared/node.ts': "export * from 'node:fs';",
  'shared/bare-node.ts': "export * from 'fs';",
  'shared/react.ts': "export * from 'react';",
  'shared/mui.ts': "export * from '@mui/material/Button';",
  'shared/electron.ts': "export * from 'electron';",
  'shared/dom.ts': 'export const title = document.title;',
  'shared/model/host.ts': "export * from '../../electron/services/host';",
  'shared/model/screen.ts': "export * from '../../renderer/shell/app';",
  'shared/any.ts': 'export type Loose = any;',
  'renderer/node.ts': "import { join } from 'node:path';\nexport const path = join('a');",
  'renderer/electron.ts': "export * from 'electron';",
  'renderer/shell/host.ts': "export type { Host } from '../../electron/services/host';",
  'electron/services/electron.ts': "export * from 'electron';",
  'electron/cli/menu.ts': "export * from '../app/menu';",
  'electron/server/screen.ts': "export * from '../../renderer/shell/app';",
  'electron/app/screen.ts': "export * from '../../renderer/shell/app';",
  'tests/any.ts': 'export type Loose = any;',
};
const allowed = {
  'shared/zod.ts': "export * from 'zod';",
  'renderer/react.ts': "export * from 'react';\nexport * from '#shared/contract';",
  'electron/services/node.ts': "export * from 'node:fs';\nexport * from '#shared/contract';",
  'electron/app/electron.ts': "export * from 'electron';\nexport * from '../services/host';",
};

test('the linter refuses every import against the layers, and no other', () => {
  const rules = readFileSync(join(projectFolder, '.oxlintrc.json'));
  const { root } = enterSandbox({ ...forbidden, ...allowed, '.oxlintrc.json': rules });
  const linter = join(projectFolder, 'node_modules', 'oxlint', 'bin', 'oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=unix'], { cwd: root, encoding: 'utf8' });
  const refused = new Set(stdout.replaceAll('\\', '/').match(/^\S+\.ts(?=:)/gm));
  expect([...refused].sort()).toEqual(Object.keys(forbidden).sort());
});
