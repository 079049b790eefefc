import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layoutOf, sheetSource } from '#shared/storage/game/sheet';
import { readSheetText } from '#shared/storage/game/sheet-text';

test.each([
  ['a title', 'Items\n\nid,name,price\nrope,Rope,2\n'],
  ['a title that a spreadsheet saved', 'Items,,\n,,\nid,name,price\nrope,Rope,2\n'],
  ['comments', '# Made by hand, with care\n// Keep it sorted\nid;name;price\nrope;Rope;2\n'],
  ["Excel's separator", '\ufeffsep=;\r\nid;name;price\r\nrope;Rope;2\r\n'],
  ['nothing', 'id\tname\tprice\nrope\tRope\t2'],
])('a game’s sheet with %s above its headers is read, and keeps that', (_, text) => {
  const source = sheetSource('a.csv', layoutOf(text), new Set(['id']));
  const file = { path: 'game/a.csv', text };
  const rows = source.read(file);
  expect(rows.map(({ raw }) => source.valuesOf(raw))).toEqual([{ id: 'rope', name: 'Rope', price: 2 }]);
  const edits = rows.map((before) => ({ before, after: { id: before.id, raw: { ...before.raw, price: 3 } } }));
  expect(source.rewrite(file, edits)).toBe(text.replace('2', '3'));
});

test('a row of types under the headers is no record, sets the types, and stays', () => {
  const text = 'id,code,price,weight,stock,rare\r\nint,string,int,float,int,bool\r\n1,12,2,5,,1\r\n';
  const layout = layoutOf(text);
  expect(layout?.shapes.map(({ type }) => type)).toEqual(['whole', 'text', 'whole', 'decimal', 'whole', 'whole']);
  expect(layout?.count).toBe(1);
  const source = sheetSource('a.csv', layout, new Set(['id']));
  const file = { path: 'game/a.csv', text };
  const rows = source.read(file);
  expect(rows.map(({ raw }) => source.valuesOf(raw))).toMatchObject([{ id: 1, code: '12', price: 2, weight: 5 }]);
  const edits = rows.map((before) => ({ before, after: { id: before.id, raw: { ...before.raw, weight: 5.5 } } }));
  expect(source.rewrite(file, edits)).toBe(text.replace(',5,', ',5.5,'));
});

test.each([
  ['#id,name\n1,Rope\n', ['#id', 'name']],
  [',name\n1,Rope\n', ['', 'name']],
  ['word\nrope\nlamp\n', ['word']],
  ['id,name\n1,Rope,spare\n', ['id', 'name', '']],
])('the headers of %j', (text, headers) => {
  expect(layoutOf(text)?.headers).toEqual(headers);
});

test('a sheet reads the same after an earlier version of it as by itself', () => {
  const piece = fc.string({ unit: fc.constantFrom('a', ',', '"', '\n', '\r\n', 'b,c\n', '"x\ny",z\n'), maxLength: 8 });
  const afresh = (text: string) => {
    for (const other of ['1', '2', '3']) readSheetText(other);
    return readSheetText(text);
  };
  fc.assert(
    fc.property(piece, piece, piece, piece, (head, old, middle, tail) => {
      const [before = '', after = ''] = [old, middle].map((part) => `id,name\n${head}${part}${tail}`);
      const expected = afresh(after);
      afresh(before);
      expect(readSheetText(after)).toEqual(expected);
      expect(new Set(readSheetText(after).rows).size).toBe(expected.rows.length);
    }),
    { seed: 17, numRuns: 1000 },
  );
});
