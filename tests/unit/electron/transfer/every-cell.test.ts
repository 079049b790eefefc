// Every cell is either taken in, or named with the reason.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesOfPlan } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import { readSheets } from '#shared/transfer/sheets/read-sheets';
import { seeded } from '../../shared/support';
import { empty } from './support';

/** For each header, cells that no two rows share, and then some that do not belong there. */
const columns: Record<string, [cellFor: (figure: number) => string, ...odd: string[]]> = {
  Cost: [(figure) => `${figure}`, 'lots'],
  AP: [(figure) => `${figure}`],
  Range: [(figure) => `1~${figure % 40}`, 'Jan-32'],
  Damage: [(figure) => `${figure}`, 'much'],
  Draw: [(figure) => `${figure}`],
  Effect: [(figure) => `HEAL ${figure}`, 'Steal it'],
  Description: [(figure) => `Deal ${figure} damage.`, 'A fine card'],
  Rarity: [(figure) => `Grade${figure}`],
  Tags: [(figure) => `tag${figure}`],
  Notes: [(figure) => `note ${figure}`],
  Artist: [(figure) => `Artist ${figure}`],
  Price: [(figure) => `${figure}`, 'free'],
  '': [(figure) => `stray ${figure}`],
};

const sheet = fc.record({
  headers: fc.array(fc.constantFrom(...Object.keys(columns)), { minLength: 1, maxLength: 5 }),
  rows: fc.array(
    fc.record({
      start: fc.constantFrom('Axe', 'Axe', 'Axe', '', '#Axe'),
      picks: fc.array(fc.nat(6), { minLength: 5, maxLength: 5 }),
    }),
    { minLength: 1, maxLength: 3 },
  ),
  file: fc.constantFrom('cards.csv', 'items.csv'),
  hasTitle: fc.boolean(),
});

test('a cell that is said to be taken in is in the workspace, and any other is in a remark', () =>
  fc.assert(
    fc.property(sheet, ({ headers, rows, file, hasTitle }) => {
      const figureAt = (line: number, at: number) => 11 + line * 6 + at;
      const body = rows.map(({ start, picks }, line) => [
        start && `${start}${figureAt(line, 0)}`,
        ...headers.map((header, at) => {
          const [cellFor, ...odd] = columns[header]!;
          const pick = picks[at]!;
          return pick === 0 ? '' : (odd[pick - 1] ?? cellFor(figureAt(line, at + 1)));
        }),
      ]);
      const grid = [...(hasTitle ? [['Season two']] : []), ['Name', ...headers], ...body]
        .map((cells, at) => ({ line: at + 1, cells }))
        .filter(({ cells }) => cells.some(Boolean));
      const reading = readSheets([{ place: { file }, rows: grid, aligned: true }], { workspace: empty });
      const plan = planImport(empty, reading);
      const saved = changesOfPlan(plan)
        .flatMap(({ path, to }) => (path === 'cardwright.json' ? [] : to))
        .join();
      const said = [...plan.notes, ...plan.notUnderstood];

      const pictured = reading.guesses.flatMap(({ rows: own, reasons }) => own.map((row) => ({ ...row, reasons })));
      expect(pictured.map(({ line, cells }) => ({ line, cells }))).toEqual(grid);
      for (const { line, cells, fates, reasons } of pictured)
        cells.forEach((cell, at) => {
          const fate = fates[at];
          expect(fate === 'empty').toBe(cell === '');
          if (typeof fate === 'number') expect(said.map(({ cause }) => cause.en).join()).toContain(reasons[fate]?.en);
          if (fate !== 'taken' || plan.notUnderstood.some(({ place }) => place.line === line)) return;
          expect(saved).toContain(/\d+(?!.*\d)/.exec(cell)?.[0] ?? cell);
        });
    }),
    seeded(300),
  ));
