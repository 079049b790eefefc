// Every refresh of a window asks git the same questions about refs, and each answer costs a process.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileSignatureOf } from '../disk/version';

/** For what the marks leave out, such as an included configuration file. */
const lifeMs = 30_000;
const answers = new Map<string, { marks: string; asked: number; answer: Promise<string | null> }>();

interface Place {
  top: string;
  gitFolder: string;
  commonFolder: string;
}

function contentOf(folder: string, name: string): string {
  try {
    return readFileSync(join(folder, name), 'utf8');
  } catch {
    return '';
  }
}

const targetOf = (content: string): string | undefined => /^ref: (refs\/\S+)/.exec(content)?.[1];

/** Changes whenever HEAD, its branch, `ref` or the configuration does. Undefined where that cannot be told. */
function marksOf({ gitFolder, commonFolder }: Place, ref?: string): string | undefined {
  const head = contentOf(gitFolder, 'HEAD');
  const refs = [targetOf(head), ref].map((name) => (name ? contentOf(commonFolder, name) : ''));
  if (head === '' || refs.some(targetOf)) return undefined;
  return [
    head,
    ...refs,
    contentOf(commonFolder, 'config'),
    ...[gitFolder, commonFolder].map((folder) => contentOf(folder, 'reftable/tables.list')),
    ...['packed-refs', 'shallow'].map((name) => fileSignatureOf(join(commonFolder, name))),
  ].join('\0');
}

/** Asks git through `ask`, unless it has answered since the refs last moved. `args` may name no ref but HEAD and `ref`. */
export function askGitOnce<Answer extends string | null>(
  place: Place,
  ask: (top: string, args: readonly string[]) => Promise<Answer>,
  args: readonly string[],
  ref?: string,
): Promise<Answer> {
  const [key, marks, asked] = [[place.top, ...args].join('\0'), marksOf(place, ref), Date.now()];
  for (const [old, known] of answers) if (Math.abs(asked - known.asked) > lifeMs) answers.delete(old);
  if (marks === undefined) return ask(place.top, args);
  const known = answers.get(key);
  if (known?.marks === marks) return known.answer as Promise<Answer>;
  const answer = ask(place.top, args);
  answers.set(key, { marks, asked, answer });
  const forget = (): boolean => answers.delete(key);
  answer.then((given) => (given === null || marksOf(place, ref) !== marks) && forget(), forget);
  return answer;
}
