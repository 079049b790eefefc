import { describe, expect, test } from 'vitest';
import { Failure } from '#shared/base/failure';
import { isSotDocument } from '#shared/lock/document/read';
import { edited, handKept, read } from './support';

const reference = read(handKept);
const firstSkill = (content: string) => read(content).skills[0];

test('a hand-kept document gives its skills, notes, log and prose', () => {
  expect(reference.skills.map(({ skill, values, notes }) => [skill, values, notes])).toEqual([
    [
      'B01',
      {
        name: '돌팔매',
        kind: 'projectile',
        Category: 0,
        BaseCooldown: 1.25,
        BaseDamage: 7,
        HitboxSize: [0.5, 0.75],
        OffsetDistance: 0.25,
        Trajectory: 1,
        DotInterval: 0.3,
      },
      'DotInterval: 느린 독',
    ],
    [
      'B02',
      {
        name: '빛줄기',
        kind: 'laser',
        Category: 1,
        HitboxSize: [6, 1],
        OffsetDistance: [-1, 0.5],
        EnableSecondHitbox: 1,
        CastFxPrefab: null,
        Knockback: 2.5,
      },
      'Beam\n1차: 앞쪽',
    ],
    [
      'B03',
      {
        name: '그림자',
        kind: 'clone',
        Category: 3,
        HitboxSize: [0, 0],
        MinionLifetime: 9,
        'code.CloneDistance': 2,
        'code.CloneAlpha': 0.25,
        'code.CloneDelay': 1.5,
        'code.CloneDamageShare': 0.4,
      },
      '뒤 2유닛에 나타남, alpha 0.25\n1.5초 지연, damage 40%',
    ],
    [
      'B04',
      {
        name: '도깨비불',
        kind: 'spirit',
        Category: 3,
        BaseDamage: 2,
        HitboxSize: [2, 2],
        'code.FadeDuration': 2,
        'code.FadeAlpha': 0.1,
      },
      '',
    ],
  ]);
  expect(reference.history).toEqual([
    { date: '2025-01-02', change: '첫 기록', commit: 'abc1234', stamp: 'abc1234' },
    { date: '2025-01-03', change: 'B04는 소멸 2초 전부터 alpha 1→0.1', commit: '(나중에)', stamp: null },
  ]);
  expect(reference.prose).toEqual({
    title: '숲의 기술',
    preface: '> 합의한 값입니다.',
    scope: '모든 기술.',
    principle: '상자는 돌지 않는다.',
    legend: '> 단위는 유닛.',
    logNote: '',
    setup: '- 허수아비에게 쓴다.',
  });
  expect([handKept, '## Skills\n\n### C1 Strike\n\nCost=1\n', '{}'].map(isSotDocument)).toEqual([true, false, false]);
});

const widened = (line: string): string =>
  line.replace(/[!-~]/g, (sign) => String.fromCharCode(sign.charCodeAt(0) + 0xfee0)).replaceAll(' ', '\u3000');
const unfenced = handKept.replaceAll('```\n', '');

test.for(
  Object.entries({
    'a BOM and CRLF': `\uFEFF${handKept.replaceAll('\n', '\r\n')}`,
    'spaces at the ends of lines': handKept.replaceAll('\n', ' \t\n'),
    'decomposed Hangul': handKept.normalize('NFD'),
    'full-width fields': handKept.replace(/^(?:Base|1차|Enable).*/gm, widened),
    'a full-width heading': handKept.replace(/^### .*Homing\)/m, widened),
    'no-break spaces': handKept.replaceAll('  ', '\u00A0'),
    'tildes for fences': handKept.replaceAll('```', '~~~'),
    'a language on the fences': handKept.replace(/^### .*\n```/gm, '$&ini'),
    'no fences': unfenced,
    'no fences, and a rule right under the fields': edited('(느린 독)\n', '(느린 독)\n---\n', unfenced),
    'no fences, and bullets with bold names': unfenced.replace(/^(Base\w+|Trajectory)=/gm, '- **$1** = '),
    'indented blocks': unfenced.replace(/^(?=Base|Traj|1차|Enable|Minion|# [뒤1])/gm, '    '),
    'bold in headings': handKept.replace(/^(#{2,3}) (.*)/gm, '$1 **$2**'),
    'emphasis and code in headings': edited('B01 돌팔매', '`B01` _돌팔매_'),
    'a number and a dash in a heading': edited('B01 돌팔매', '3.1 B01 — 돌팔매'),
    'commas in a heading': edited('Projectile · Homing', '투사체, Homing'),
    'no space after ###': edited('### B02', '###B02'),
    'every heading one deeper': handKept.replace(/^##/gm, '###'),
    'skills as deep as sections': handKept.replaceAll('### ', '## '),
    'the log as deep as a skill': edited('## 4.', '### 4.'),
    'underlined headings': handKept.replace(/^## (.*)/gm, '$1\n---').replace(/^# (.*)/, '$1\n==='),
    'renumbered sections': handKept.replace(/^## (\d)/gm, (_, number: string) => `## ${6 - Number(number)}`),
    'English sections without numbers': ['Scope', 'Principles', 'Skills', 'Change log', 'Test setup'].reduce(
      (content, title) => content.replace(/^## \d.*/m, `## ${title}`),
      handKept,
    ),
    'a blank line among the rows': edited('\n| 2025-01-03', '\n\n| 2025-01-03'),
    'rows without outer bars': handKept.replace(/^\| ?| ?\|$/gm, ''),
    'the columns in another order': handKept.replace(/^\|(.*?)\|(.*?)\|(.*?)\|$/gm, '|$3|$1|$2|'),
  }),
)('it reads the same with %s', ([, content]) => {
  expect(content).not.toBe(handKept);
  expect(read(content)).toEqual(reference);
});

describe('what is not a field is kept', () => {
  test.for<[string, string, string, string]>([
    ['a sub-heading', '독)\n```\n', '독)\n```\n#### 비고\n멀리 간다.\n', 'DotInterval: 느린 독\n비고\n멀리 간다.'],
    [
      'a sentence about a field',
      '독)\n```\n',
      '독)\n```\n- BaseDamage=9 였다\n',
      'DotInterval: 느린 독\n- BaseDamage=9 였다',
    ],
    ['a label', 'Trajectory=1', 'PD 확정: Trajectory=1', 'Trajectory: PD 확정\nDotInterval: 느린 독'],
    ['the end of a heading', 'Homing)', 'Homing) (신규)', '(신규)\nDotInterval: 느린 독'],
  ])('%s, in the notes', ([, from, to, notes]) => {
    expect(firstSkill(edited(from, to))).toEqual({ ...reference.skills[0], notes });
  });

  test.for(['표식', '# 표식', '## 표식', '### 표식', '#### 표식', '<!-- 표식 -->', '| 가 | 표식 | 나 |'])(
    '%s on any line is somewhere in the result, or is refused',
    (mark) => {
      const lines = handKept.split('\n');
      const isLostAt = (at: number): boolean => {
        try {
          return !JSON.stringify(read(lines.toSpliced(at, 0, mark).join('\n'))).includes('표식');
        } catch (error) {
          return !(error instanceof Failure);
        }
      };
      expect([...lines.keys()].filter(isLostAt)).toEqual([]);
    },
  );

  test('brackets in a name', () => {
    expect(firstSkill(edited('돌팔매', '돌팔매 (강화) [II]'))?.values.name).toBe('돌팔매 (강화) [II]');
    const bare = edited('(Category 0 Projectile · Homing)\n```\n', '(강화)\n```\nCategory=0 ');
    expect(firstSkill(bare)?.values).toEqual({ ...reference.skills[0]?.values, name: '돌팔매 (강화)' });
  });

  test.for<[string, keyof typeof reference.prose]>([
    ['### B02', 'legend'],
    ['| 일시', 'logNote'],
  ])('a heading with prose before %s, in the %s', ([before, part]) => {
    const { skills, history, prose } = read(
      edited(before, `### 참고\n\n| 가 | 나 |\n|---|---|\n| 1 | 2 |\n\n${before}`),
    );
    expect([skills, history]).toEqual([reference.skills, reference.history]);
    expect(prose[part]).toContain('### 참고\n\n| 가 | 나 |\n|---|---|\n| 1 | 2 |');
  });

  test("a section of the team's own, and a remark on one of the five", () => {
    const { prose } = read(edited('## 1. 적용 범위', '## 0. 용어\n\n유닛은 1m.\n\n## 1. 적용 범위 (초안)'));
    expect([prose.scope, prose.setup]).toEqual([
      '(초안)\n\n모든 기술.',
      '- 허수아비에게 쓴다.\n\n## 0. 용어\n\n유닛은 1m.',
    ]);
  });

  test('an unescaped bar and a link in the log', () => {
    const link = '[abc1234](https://example.com/c)';
    expect(read(edited('**첫 기록** | `abc1234`', `좌 | 우 ~~아님~~ | ${link}`)).history[0]).toEqual({
      date: '2025-01-02',
      change: '좌 | 우 ~~아님~~',
      commit: link,
      stamp: 'abc1234',
    });
  });
});

test('a skill is found at the very end, but not inside a comment', () => {
  const skill = '### B09 새것 (Category 2)\n```\nBaseDamage=1\n```\n';
  const { skills, prose } = read(`${handKept}\n${skill}`);
  expect([skills.at(-1)?.values, prose]).toEqual([
    { name: '새것', kind: 'setting', Category: 2, BaseDamage: 1 },
    reference.prose,
  ]);
  expect(read(`${handKept}\n<!--\n${skill}-->`).skills).toEqual(reference.skills);
});

describe('the values held in code', () => {
  const codeOf = (content: string, at: number) =>
    Object.entries(read(content).skills[at]?.values ?? {}).filter(([field]) => field.startsWith('code.'));

  test('come only from their own line, where there is one', () => {
    expect(codeOf(edited('# 뒤', '코드: CloneAlpha=0.9\n# 뒤'), 2)).toEqual([['code.CloneAlpha', 0.9]]);
    expect(codeOf(edited('# 뒤', '코드:\n# 뒤'), 2)).toEqual([]);
    expect(codeOf(edited('# 뒤', '코드: Shadow.cs 참고\n# 뒤'), 2)).toHaveLength(4);
  });

  test('come from the newest row that names the very skill', () => {
    const rows = '|---|---|---|\n| 2025-02-01 | B04 소멸 3초 전 | |\n| 2025-03-01 | B045 소멸 4초 전 | |';
    expect(codeOf(edited('|---|---|---|', rows), 3)).toEqual([
      ['code.FadeDuration', 3],
      ['code.FadeAlpha', 0.1],
    ]);
  });
});

test('a long log and long runs of Markdown marks are read whole', () => {
  const marks = '*a _b '.repeat(20_000);
  const rows = '| 2025-01-01 | **x** | `1234567` |\n'.repeat(1000);
  const { history, prose } = read(edited('| 2025-01-02', `${rows}| 2025-01-02`) + `${'>'.repeat(20_000)}${marks}끝`);
  expect(history).toHaveLength(1002);
  expect(prose.setup.endsWith(`${marks}끝`)).toBe(true);
});
