// Someone in the window has no terminal. The source is read, so that messages which take arguments are covered too.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseAst } from 'vite';
import { expect, test, vi } from 'vitest';
import { joinTexts, verbatim } from '#shared/base/text';
import { readerNotes } from '#shared/transfer/sheets/read/reasons';
import { forTerminal } from '../../../../electron/services/locale';

const gitCommands =
  'add|branch|checkout|clone|commit|config|fetch|init|lfs|log|merge|pull|push|rebase|remote|reset|restore|stash|status|switch';
const terminalWords = new RegExp(
  [
    String.raw`(?<![\w-])(?:--[a-z]{2}|-[A-Z] )`,
    String.raw`\b(?:cardwright|npm|brew) [a-z]`,
    String.raw`\bsot [a-z]`,
    // "A git merge left…" names a thing, and not what to type.
    String.raw`(?<!\b(?:[Aa]|[Tt]he|no) )\bgit (?:${gitCommands})\b`,
  ].join('|'),
);

const sources = ['shared', 'electron', 'renderer'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => ({
      path: join(folder, file).replaceAll('\\', '/'),
      code: readFileSync(join(folder, file), 'utf8'),
    })),
);
type Source = (typeof sources)[number];

const printsToTerminal = ({ path }: Source) =>
  /^electron\/(?:cli\/(?!.*messages\.ts)|server\/server\.ts|services\/locale\.ts)/.test(path);

const childrenOf = (node: unknown): unknown[] => (typeof node === 'object' && node ? Object.values(node) : []);
const at = (node: unknown, ...keys: string[]) =>
  keys.reduce<unknown>((part, key) => Reflect.get(Object(part), key), node);

const stringsIn = (node: unknown): unknown[] =>
  at(node, 'type') === 'Literal'
    ? [at(node, 'value')]
    : at(node, 'type') === 'TemplateElement'
      ? [at(node, 'value', 'cooked')]
      : childrenOf(node).flatMap(stringsIn);

/** Each message that speaks of the terminal, by the names that lead to it: its catalogue's, then its key. */
function messagesIn(node: unknown, names: string[] = []): string[][] {
  if (at(node, 'callee', 'name') === 'text') return terminalWords.test(stringsIn(node).join('…')) ? [names] : [];
  const name = at(node, 'id', 'name') ?? at(node, 'key', 'name');
  return childrenOf(node).flatMap((child) => messagesIn(child, typeof name === 'string' ? [...names, name] : names));
}

function reachingTheWindow(all: readonly Source[]): string[] {
  return all
    .filter((source) => !printsToTerminal(source) && /\btext\(/.test(source.code))
    .flatMap((source) =>
      messagesIn(parseAst(source.code, { lang: source.path.endsWith('x') ? 'tsx' : 'ts' }))
        .filter(([catalogue = '', key]) => {
          const naming = all.filter((other) => other !== source && new RegExp(`\\b${catalogue}\\b`).test(other.code));
          const byKey = naming.filter(({ code }) => new RegExp(`\\.${key}\\b`).test(code));
          const users = byKey.length > 0 ? byKey : naming;
          return users.length === 0 || !users.every(printsToTerminal);
        })
        .map((names) => `${source.path}: ${names.join('.')}`),
    );
}

test('a message that names a flag or a command is used only by code that prints to a terminal', () => {
  expect(reachingTheWindow(sources)).toEqual([]);
});

test('such a message is found once the window’s code uses it', () => {
  const dialog = { path: 'renderer/Dialog.tsx', code: 'notify(outText.keptUnasked)' };
  const catalogue = sources.filter(({ path }) => path.startsWith('electron/'));
  expect(reachingTheWindow([...catalogue, dialog])).toContain('electron/cli/messages.ts: outText.keptUnasked');
});

test.each(['en', 'ko'])('a terminal gives its own advice in the place of the window’s (%s)', (language) => {
  vi.stubEnv('LC_ALL', language);
  expect(forTerminal(joinTexts([verbatim('a.csv:1'), readerNotes.takenForNames('A')], ': '))).toContain('--map "');
});
