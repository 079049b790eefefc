import { expect, test } from 'vitest';
import { layoutOf, sheetSource } from '#shared/storage/game/sheet';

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

test.each([
  ['#id,name\n1,Rope\n', ['#id', 'name']],
  [',name\n1,Rope\n', ['', 'name']],
  ['word\nrope\nlamp\n', ['word']],
  ['id,name\n1,Rope,spare\n', ['id', 'name', '']],
])('the headers of %j', (text, headers) => {
  expect(layoutOf(text)?.headers).toEqual(headers);
});
