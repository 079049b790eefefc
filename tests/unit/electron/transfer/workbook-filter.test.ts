import { execFileSync, spawnSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { enterSandbox } from '../../../support/host';
import { sample } from '../../shared/support';
import { exported } from './support';

const hasLibreOffice = spawnSync('soffice', ['--version']).status === 0;

test('each sheet’s filter has the hidden name that spreadsheets keep it under', async () => {
  const parts = unzipSync(await exported(sample, 'xlsx', 'ko'));
  const xmlOf = (path: string) => strFromU8(parts[`xl/${path}.xml`] ?? new Uint8Array());
  const wanted = [...xmlOf('workbook').matchAll(/<sheet name="([^"]+)" sheetId="\d+" r:id/g)].map(([, name], index) => {
    const area = /<autoFilter ref="(.+?)"/.exec(xmlOf(`worksheets/sheet${index + 1}`))?.[1];
    return `name="_xlnm._FilterDatabase" localSheetId="${index}" hidden="1">'${name}'!${area?.replace(/[A-Z]+|\d+/g, '$$$&')}<`;
  });
  expect(wanted).toHaveLength(4);
  for (const name of wanted) expect(xmlOf('workbook')).toContain(name);
});

test.skipIf(!hasLibreOffice)('LibreOffice keeps the filter of every sheet', async () => {
  const sandbox = enterSandbox({ 'cards.xlsx': await exported(sample, 'xlsx', 'ko') });
  const profile = `-env:UserInstallation=${pathToFileURL(sandbox.configFolder).href}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'fods', 'cards.xlsx'], { cwd: sandbox.root });
  expect(sandbox.read('cards.fods').match(/<table:database-range [^>]*display-filter-buttons="true"/g)).toHaveLength(4);
});
