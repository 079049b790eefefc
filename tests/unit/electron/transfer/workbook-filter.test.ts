import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { sample } from '../../shared/support';
import { exported } from './support';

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
