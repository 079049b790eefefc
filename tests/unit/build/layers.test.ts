import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectFolder } from '../../../build/project.js';
import { enterSandbox } from '../../support/host';

const forbidden = {
  'shared/base/node.ts': "export * from 'node:fs';",
  'shared/base/bare-node.ts': "export * from 'fs';",
  'shared/base/react.ts': "export * from 'react';",
  'shared/base/mui.ts': "export * from '@mui/material/Button';",
  'shared/base/electron.ts': "export * from 'electron';",
  'shared/base/dom.ts': 'export const title = document.title;',
  'shared/rules/host.ts': "export * from '../../electron/services/host';",
  'shared/rules/screen.ts': "export * from '../../renderer/app/App';",
  'shared/base/any.ts': 'export type Loose = any;',
  'renderer/kit/node.ts': "import { join } from 'node:path';\nexport const path = join('a');",
  'renderer/kit/electron.ts': "export * from 'electron';",
  'renderer/app/host.ts': "export type { Host } from '../../electron/services/host';",
  'electron/services/electron.ts': "export * from 'electron';",
  'electron/cli/menu.ts': "export * from '../app/menu';",
  'electron/server/screen.ts': "export * from '../../renderer/app/App';",
  'electron/app/screen.ts': "export * from '../../renderer/app/App';",
  'shared/schema/up.ts': "export * from '../workspace/workspace';",
  'shared/schema/types/up.ts': "export type { Entry } from '#shared/workspace/entry';",
  'shared/stage/across.ts': "export const battle = import('../battle/play');",
  'shared/stray/folder.ts': "export * from 'zod';",
  'renderer/kit/up.ts': "export * from '../session/edit';",
  'renderer/features/records/up.ts': "export * from '../lab/Impact';",
  'tests/any.ts': 'export type Loose = any;',
};
const allowed = {
  'shared/workspace/down.ts': "export * from '../schema/table';\nexport * from './commands/create';",
  'renderer/features/lab/down.ts': "export * from '../records/slots';\nexport * from '#shared/lock/log';",
  'shared/base/zod.ts': "export * from 'zod';",
  'renderer/kit/react.ts': "export * from 'react';\nexport * from '#shared/contract/calls';",
  'electron/services/node.ts': "export * from 'node:fs';\nexport * from '#shared/contract/calls';",
  'electron/app/electron.ts': "export * from 'electron';\nexport * from '../services/host';",
};

test('the linter refuses every import against the layers, and no other', () => {
  const rules = ['.oxlintrc.json', 'package.json', 'build/import-order.js'].map(
    (path) => [path, readFileSync(join(projectFolder, path))] as const,
  );
  const { root } = enterSandbox({ ...forbidden, ...allowed, ...Object.fromEntries(rules) });
  const linter = join(projectFolder, 'node_modules', 'oxlint', 'bin', 'oxlint');
  const { stdout } = spawnSync(process.execPath, [linter, '--format=unix'], { cwd: root, encoding: 'utf8' });
  const refused = new Set(stdout.replaceAll('\\', '/').match(/^\S+\.ts(?=:)/gm));
  expect([...refused].sort()).toEqual(Object.keys(forbidden).sort());
});
