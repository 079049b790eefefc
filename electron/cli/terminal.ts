// Questions go to standard error, so that standard output stays the command's result.
import { createInterface } from 'node:readline';
import { Failure } from '#shared/base/failure';
import type { Text } from '#shared/base/text';
import { printable } from '../services/locale';
import { localized } from './output';
import { promptText } from './sot/messages';

export const canAsk = (): boolean => process.stdin.isTTY === true;

async function ask(questions: readonly Text[], hidden: boolean): Promise<string[]> {
  // In terminal mode readline does the echoing, and here it has nowhere to do it.
  const reader = createInterface({ input: process.stdin, terminal: hidden, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();
  const answers: string[] = [];
  try {
    for (const question of questions) {
      process.stderr.write(`${printable(localized(question))} `);
      const line = await lines.next();
      if (hidden || line.done) process.stderr.write('\n');
      if (line.done) throw new Failure('refused', promptText.cancelled);
      answers.push(line.value);
    }
    return answers;
  } finally {
    reader.close();
  }
}

export const askHidden = (...questions: Text[]): Promise<string[]> => ask(questions, true);

export const confirm = async (question: Text): Promise<boolean> =>
  /^(?:y|yes|예|네|ㅛ)$/i.test((await ask([question], false)).join().trim());
