import { expect, test, vi } from 'vitest';
import { allAtOnce } from '#shared/base/steps';
import { verbatim } from '#shared/base/text';
import type { Problem } from '#shared/checks/problem';

vi.stubGlobal('addEventListener', () => undefined);
const { indexProblems } = await import('../../../../renderer/session/problem-index');
vi.unstubAllGlobals();

const problem = (kind: 'cards' | 'units', key: string, severity: Problem['severity']): Problem => {
  const place = { file: `${kind}/${key}.json`, line: 1, column: 1 };
  return { kind, key, id: key, severity, rule: 'invalid-value', message: verbatim(key), ...place };
};

test('marks follow a few changes and many, with the gravest first', () => {
  const marksOf = (problems: Problem[]) => {
    const { marked } = allAtOnce(indexProblems(problems));
    return [marked.get('cards')?.get('a'), marked.get('units')?.get('a'), marked.get('cards')?.get('c7')];
  };
  const many = Array.from({ length: 600 }, (_, at) => problem('cards', `c${at}`, 'warning'));
  const [error, warning] = [problem('cards', 'a', 'error'), problem('cards', 'a', 'warning')];
  const namesake = problem('units', 'a', 'warning');
  expect(marksOf([warning, ...many, namesake])).toEqual([[warning], [namesake], [many[7]]]);
  expect(marksOf([error, warning, ...many, namesake])).toEqual([[error, warning], [namesake], [many[7]]]);
  expect(marksOf([...many, namesake])).toEqual([undefined, [namesake], [many[7]]]);
  expect(marksOf([error])).toEqual([[error], undefined, undefined]);
});
