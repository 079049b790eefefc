import { printInline } from '../../base/json/print';
import { isList, own, type Json } from '../../base/json/value';
import { categoryNames } from '../../schema/tables/skills';
import type { HistoryRow } from '../entries';
import { fieldsIn, nameIn, pathOfField, type LockedValues } from '../locked';
import { meantField } from './field-names';
import { readTitle } from './heading';
import {
  codeLabel,
  derivedNotice,
  kindByCategory,
  spawners,
  tidyNotes,
  trajectoryRemarks,
  type DocumentSkill,
  type SotDocument,
} from './shape';
import { escaped, survivingJson } from './words';

const inQuotes = (words: string): string => survivingJson(JSON.stringify(words));
const isPlain = (words: string): boolean =>
  /^[^\s"\p{C}]+(?: [^\s\p{C}]+)*$/u.test(words) && words === words.normalize('NFC');

/** Each of the two is in quotes only where it would otherwise be read as something else. */
function titleOf(skill: string, name: string): string {
  const id = isPlain(skill) && readTitle(`${skill} A`).skill === skill ? skill : inQuotes(skill);
  return `${id} ${isPlain(name) && readTitle(`A ${name}`).name === name ? name : inQuotes(name)}`;
}

const isPair = (value: Json | undefined): value is readonly number[] =>
  isList(value) && value.length === 2 && value.every((part) => typeof part === 'number');

function assignment(values: LockedValues, field: string): string {
  const value = own(values, field);
  const [section, key = ''] = pathOfField(field);
  const isBare = /^[A-Za-z_]\w*$/.test(key) && !meantField(key, section === 'code' ? section : 'fields');
  return `${isBare ? key : inQuotes(key)}=${isPair(value) ? `(${value.join(', ')})` : survivingJson(printInline(value))}`;
}

const categoryOf = ({ Category }: LockedValues): number | undefined =>
  typeof Category === 'number' && Number.isSafeInteger(Category) && Category >= 0 ? Category : undefined;

function headingOf({ skill, values }: DocumentSkill): string {
  const { kind, Trajectory } = values;
  const category = categoryOf(values);
  const spawner = Object.entries(spawners).find(([named]) => named === kind)?.[1];
  const remarks = [
    category !== undefined && `Category ${category} ${Object.values(categoryNames)[category]?.en ?? ''}`.trim(),
    typeof kind === 'string' && kind !== kindByCategory(values) && (spawner ?? `kind=${kind}`),
    typeof Trajectory === 'number' && Trajectory > 0 && trajectoryRemarks[Trajectory],
  ];
  const title = titleOf(skill, nameIn(values));
  return `### ${escaped(`${title} (${remarks.filter(Boolean).join(' · ')})`)}`;
}

/** The fields that begin a line, as in the team's own document. */
const lineStarts = [
  'EnableSecondHitbox',
  'Trajectory',
  'ProjectileAngleOffset',
  'AttributeTags',
  'ProjectilePrefab',
  'DotDuration',
  'HitFxScale',
  'DamageFrameDelay',
];

function blockOf({ values, notes }: DocumentSkill): string {
  const inHeading = ['name', 'kind', ...(categoryOf(values) === undefined ? [] : ['Category'])];
  const fields = fieldsIn(values).filter((field) => !inHeading.includes(field));
  const isCode = (field: string): boolean => field.startsWith('code.');
  const lines: string[][] = [[]];
  for (const field of fieldsIn(values, Object.fromEntries(lineStarts.map((start) => [start, 0])))) {
    if (lineStarts.includes(field)) lines.push([]);
    if (fields.includes(field) && !isCode(field)) lines.at(-1)?.push(assignment(values, field));
  }
  // Even an empty line says that the values are not to be looked for in the prose.
  if (fields.some(isCode) || values.kind === 'clone' || values.kind === 'spirit') {
    lines.push([`${codeLabel}:`, ...fields.filter(isCode).map((field) => assignment(values, field))]);
  }
  const comments = tidyNotes(notes) === '' ? [] : tidyNotes(notes).split('\n');
  const body = [
    ...lines.filter((line) => line.length > 0).map((line) => line.join('  ')),
    ...comments.map((line) => `# ${line}`.trimEnd()),
  ];
  return ['```', ...body, '```'].join('\n');
}

function tableOf(rows: readonly HistoryRow[], lastColumn: string): string {
  const cell = (words: string): string => escaped(words.replace(/\s+/g, ' '));
  const lines = rows.map(
    ({ date, change, commit, stamp }) =>
      `| ${cell(date)} | ${cell(change)} | ${commit === stamp && /^\w+$/.test(stamp) ? `\`${stamp}\`` : cell(commit)} |`,
  );
  return [`| 일시 | 변경 | ${lastColumn} |`, '|---|---|---|', ...lines].join('\n');
}

/** With `bySkill` it is the committed document, whose log goes on in one table for each skill. */
export function writeSotDocument(
  { prose, skills, history }: SotDocument,
  bySkill?: readonly { title: string; rows: HistoryRow[] }[],
): string {
  const groups =
    bySkill?.map(({ title, rows }) => `### ${escaped(title.replace(/\s+/g, ' '))} 이력\n\n${tableOf(rows, '항목')}`) ??
    [];
  const sections = [
    [`# ${prose.title.replace(/\s+/g, ' ')}`, bySkill && derivedNotice, prose.preface],
    ['## 1. 적용 범위', prose.scope],
    ['## 2. 박스↔이펙트 분리 원칙', prose.principle],
    ['## 3. 스킬 핵심 필드', prose.legend, ...skills.map((skill) => `${headingOf(skill)}\n${blockOf(skill)}`)],
    ['## 4. 변경 이력', prose.logNote, tableOf(history, 'commit'), ...groups],
    ['## 5. 환경 셋업·테스트', prose.setup],
  ];
  return `${sections.map((parts) => parts.filter(Boolean).join('\n\n')).join('\n\n---\n\n')}\n`.replace(/\r\n?/g, '\n');
}
