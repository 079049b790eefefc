import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import iconv from 'iconv-lite';
import { expect, onTestFinished, test } from 'vitest';
import { limits } from '#shared/base/limits';
import { downloadAddress, fetchSheet } from '../../../../electron/services/transfer/address';
import { inEncoding } from '../../../../electron/services/transfer/encodings';
import { sourceOf } from '../../../../electron/services/transfer/sources';
import { failure } from '../../../support/host';
import { exported, imported, row, workbook } from './support';

test.each([
  ['windows-1252', 'Name,Cost\nPoção,1\nMaldição,2'],
  ['windows-1252', 'Name,Cost\nCafé,1\nKing’s Guard,2'],
  ['CP949', 'Name,Cost\n강타,1'],
  ['CP949', '이름,비용\n똠방각하,1'],
  ['CP949', 'Name,Notes\nSlash,4 → 6'],
  ['GB18030', '名称,费用,描述\n火球,1,对一个敌人造成六点伤害\n防御,2,获得五点格挡并且抽一张牌'],
])('a short file in %s is read as that, and a note names it', async (encoding, text) => {
  const bytes = iconv.encode(text, encoding);
  expect(inEncoding(sourceOf('a.csv', bytes))).toMatchObject({ text, encoding });
  expect((await imported(bytes)).notes).toContainEqual(expect.stringContaining(`read as ${encoding}`));
});

test('a named encoding is used for a file that does not say, and must fit it', () => {
  const read = (bytes: Buffer, encoding: string) => inEncoding(sourceOf('a.csv', bytes), encoding).text;
  expect(read(iconv.encode('Name\nУдар', 'windows-1251'), 'windows-1251')).toBe('Name\nУдар');
  expect(read(Buffer.from('Name\nÉ', 'utf16le'), 'utf-16le')).toBe('Name\nÉ');
  expect(read(Buffer.from('Name\n강타'), 'windows-1252')).toBe('Name\n강타');
  expect(() => read(iconv.encode('Café,1', 'windows-1252'), 'cp949')).toThrow('a.csv: It is not text in cp949');
});

test('struck-out text is left out, and so is a row of nothing else', async () => {
  const runs = (...parts: string[]) =>
    `<c t="inlineStr"><is>${parts.map((part, at) => `<r><rPr><strike val="${1 - (at % 2)}"/></rPr><t>${part}</t></r>`).join('')}</is></c>`;
  const sheet =
    row(1, 'Name', 'Cost') + row(2, runs('Cut'), runs('1')) + row(3, runs('Old', ' Nerf'), runs('8', ' → 6'));
  const { cards, notes, faults } = await imported(workbook({ S: sheet }), { name: 'a.xlsx' });
  expect([cards.map(({ name, cost }) => `${name} ${cost}`), faults]).toEqual([['Nerf 6'], []]);
  expect(notes).toContainEqual(expect.stringMatching(/:2: .*struck/));
});

test('of alternate content, only the fallback counts', async () => {
  const either = `<mc:AlternateContent><mc:Choice>${row(2, 'Theirs', '1')}</mc:Choice><mc:Fallback>${row(3, 'Plain', '1')}</mc:Fallback></mc:AlternateContent>`;
  const { cards } = await imported(workbook({ S: row(1, 'Name', 'Cost') + either }), { name: 'a.xlsx' });
  expect(cards.map(({ name }) => name)).toEqual(['Plain']);
});

test('a table’s cells go out as they came in', async () => {
  const lines = [
    'Name,Sold,Code,Since,Odds',
    'A,true,007,2024-01-03,50%',
    'B,,-3,2024-02-11,5%',
    'C,false,1.10,2025-12-01,',
  ];
  const { workspace, plan } = await imported(lines.join('\n'), { table: 'Shop' });
  expect(plan.grown[0]?.columns.find(({ key }) => key === 'Sold')?.type).toBe('boolean');
  expect((await exported(workspace, 'csv', 'en', plan.grown[0]?.table.id)).toString().trim().split('\r\n')).toEqual(
    lines,
  );
});

async function serving(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

test('a shared link gives its workbook, under the name that the server gives', async () => {
  const bytes = workbook({ S: row(1, 'Name') });
  const origin = await serving(({ url }, response) => {
    if (url === '/spreadsheets/d/a-1/export?format=xlsx') response.writeHead(307, { location: '/file' }).end();
    else if (url !== '/file') response.writeHead(404).end();
    else
      response
        .writeHead(200, {
          'content-disposition': `attachment; filename="_.xlsx"; filename*=UTF-8''${encodeURI('카드')}.xlsx`,
        })
        .end(bytes);
  });
  expect(await fetchSheet(`${origin}/spreadsheets/d/a-1/edit?usp=sharing#gid=7`)).toEqual({ name: '카드.xlsx', bytes });
  expect(downloadAddress(new URL(`${origin}/spreadsheets/d/e/2P/pubhtml`)).href).toBe(
    `${origin}/spreadsheets/d/e/2P/pub?output=xlsx`,
  );
  const asCsv = new URL(`${origin}/spreadsheets/d/a/export?format=csv&gid=7`);
  expect(downloadAddress(asCsv).href).toBe(asCsv.href);
});

test('what comes in place of a sheet is named', async () => {
  const origin = await serving(({ url }, response) => {
    if (url === '/private.csv') response.writeHead(302, { location: '/ServiceLogin' }).end();
    else if (url === '/denied.csv') response.writeHead(401).end();
    else if (url === '/gone.csv') response.writeHead(404).end('Name\nNot found');
    else if (url === '/huge.csv') response.writeHead(200, { 'content-length': limits.fileBytes + 1 }).write('Name');
    else if (url === '/cut.csv')
      response.writeHead(200, { 'content-length': 99 }).write('Name\nA', () => response.destroy());
    else response.end('\n<!DOCTYPE html><title>Name,Cost</title>');
  });
  const causes = {
    private: 'sign-in page',
    denied: 'sign-in page',
    gone: '404',
    huge: '32 MB',
    cut: 'could not be fetched',
    page: 'web page',
  };
  for (const [name, cause] of Object.entries(causes))
    await expect(fetchSheet(`${origin}/${name}.csv`)).rejects.toMatchObject(failure('invalid', cause));
});
