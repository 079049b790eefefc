// Real teams hold signatures like these. If this test fails, mend the code: the fixture's keys are gone for good.
import { cpSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isList, isObject, type Json } from '#shared/base/json/value';
import { verifyLock } from '#shared/checks/verify-lock';
import { logOf } from '#shared/lock/log';
import { Store } from '../../../../electron/services/workspace/store';
import { enterSandbox } from '../../../support/host';

const root = 'c5d9af829ae8694fbaa51084a6e0dc3384d9324fed45a4abf43cb0ac459af464';

function reversed(value: Json): Json {
  if (isList(value)) return value.map(reversed);
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, reversed(inner ?? null)] as const);
  return Object.fromEntries(entries.toReversed());
}

const reformatted = (text: string): string =>
  JSON.stringify(reversed(JSON.parse(text) as Json), null, '\t')
    .replace(/(?<=: -?\d+)(?=,?$)/gm, '.0')
    .replace(/[^ -~\s]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

const forms: [name: string, files: RegExp, rewrite: (text: string) => string][] = [
  ['as committed', /\.json$/, (text) => text],
  ['with a BOM and CRLF line ends', /\.(?:json|md)$/, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['with its JSON reordered, indented and escaped otherwise', /\.json$/, reformatted],
];

test.for(forms)('the signed fixture verifies %s', async ([, files, rewrite]) => {
  const sandbox = enterSandbox({});
  cpSync(new URL('../../../fixtures/format-1-signed', import.meta.url), sandbox.root, { recursive: true });
  for (const path of readdirSync(sandbox.root, { recursive: true, encoding: 'utf8' })) {
    if (files.test(path)) sandbox.write(path, rewrite(sandbox.read(path)));
  }
  const workspace = await new Store(sandbox.root).skillsAndLog();
  // The document is derived, so a later version may lay it out anew.
  const problems = verifyLock(workspace, { root }).problems.filter(({ rule }) => rule !== 'sot-document');
  expect(problems).toEqual([]);

  const { items, trust, requests } = logOf(workspace);
  const outline = items.map(({ status, outcome: [step] }) => `${status} ${step?.action} ${step?.skill}`);
  expect(outline).toEqual([
    'approved change S01',
    'approved change S01',
    'rejected change S02',
    'withdrawn change S02',
    'approved change S02',
    'approved change S02',
    'approved change S02',
    'approved add 분신',
    'approved retire S03',
    'pending change S01',
  ]);
  expect(trust.chain.map(({ type, name }) => `${type} ${name}`)).toEqual([
    'root 박PD',
    'admission 이부장',
    'removal 이부장',
  ]);
  expect(requests).toMatchObject([{ name: '최실장' }]);
});
