import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { asKoreanObject, asKoreanSubject, asKoreanTopic } from '#shared/base/korean';
import { languageOfLocale } from '#shared/base/text';

const sources = ['shared', 'electron', 'renderer'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => readFileSync(join(folder, file), 'utf8')),
);

// The source is read, so that messages which take arguments are covered too. Templates nest one deep.
const literal = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\x60(?:\$\{(?:[^{}]|\{[^{}]*\})*\}|[^\x60$]|\$(?!\{))*\x60`;
const message = new RegExp(String.raw`\btext\(\s*(${literal}),\s*(${literal})`, 'g');
const hasWords = (english: string): boolean => /[a-z]{3}/.test(english.replace(/\$\{(?:[^{}]|\{[^{}]*\})*\}/g, ''));
/** As `${name} +${stacks}`, where the English needs a verb. */
const isSymbolic = (korean: string): boolean => korean.includes('${') && !hasWords(korean);
const isName = (english: string, korean: string): boolean =>
  english === korean && /^'(Godot|Unity|Excel|Lua|\w+\.\w+)'$/.test(english);

test('wherever the English has words, the Korean has Hangul', () => {
  const messages = sources.flatMap((source) => [...source.matchAll(message)]);
  expect(messages.length).toBeGreaterThan(400);
  expect(
    messages
      .filter(([, en = '', ko = '']) => !isName(en, ko))
      .filter(
        ([, en = '', ko = '']) =>
          (hasWords(en) && !/[가-힣]/.test(ko) && !isSymbolic(ko)) || /[가-힣]/.test(en.replace('한국어', '')),
      )
      .map(([source]) => source),
  ).toEqual([]);
});

test('particles follow the last sound', () => {
  expect(['독', '약화', '3', '2', '"독"', 'Fire'].map(asKoreanObject)).toEqual([
    '독을',
    '약화를',
    '3을',
    '2를',
    '"독"을',
    'Fire을(를)',
  ]);
  expect([asKoreanSubject('"강타"'), asKoreanTopic('이름')]).toEqual(['"강타"가', '이름은']);
});

test('only Korean locales are Korean', () => {
  expect(['ko', 'ko_KR.UTF-8', 'kok-IN', 'C', undefined].map(languageOfLocale)).toEqual(['ko', 'ko', 'en', 'en', 'en']);
});
