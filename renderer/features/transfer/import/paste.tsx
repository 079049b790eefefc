// A block with headers that is pasted into a table is read as a file would be.
import { countOf, text } from '#shared/base/text';
import { changesOfPlan } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import type { Reading } from '#shared/transfer/import/reading';
import { readSheets } from '#shared/transfer/sheets/read-sheets';
import { notify, openDialog } from '../../../kit/app-state';
import { shellMessages } from '../../../kit/messages';
import { edit, undo } from '../../../session/edit';
import { updateView } from '../../../session/navigation';
import { currentWorkspace } from '../../../session/session-state';
import type { PastedBlock } from '../../records/slots';
import type { ImportChoices } from './choices';
import { PreviewDialog } from './ImportDialog';

const messages = {
  title: (rows: number) => text(`Paste ${countOf(rows, 'row')}`, `${rows}행 붙여 넣기`),
  done: (added: number, changed: number, same: number) =>
    text(
      `Pasted: ${added} new, ${changed} changed, ${same} unchanged.`,
      `붙여 넣었습니다: 추가 ${added}개, 변경 ${changed}개, 그대로 ${same}개.`,
    ),
};

function readBlock({ table, rows, seed }: PastedBlock, { corrections }: ImportChoices): Reading {
  const place = { file: 'clipboard' };
  const given = { ...corrections, [place.file]: { table: table.id, headerLines: [1], ...corrections[place.file] } };
  const reading = readSheets([{ place, rows, aligned: true }], { workspace: currentWorkspace(), corrections: given });
  const records = reading.records.map((record) =>
    record.kind === table.id ? { ...record, defaults: { ...record.defaults, ...seed } } : record,
  );
  // A paste is no source to remember a mapping for.
  return { ...reading, records, settings: [] };
}

/** It goes straight in if every cell has its place. Anything to say or to ask opens the preview. */
export function pasteBlock(block: PastedBlock): void {
  const reading = readBlock(block, { corrections: {} });
  const plan = planImport(currentWorkspace(), reading);
  const { added, changed, unchanged, notUnderstood, unknown, schemaChanges } = plan;
  const doubts = reading.guesses.flatMap(({ questions, words, durations, reasons }) => [
    ...questions,
    ...words,
    ...durations,
    ...reasons,
  ]);
  if ([doubts, notUnderstood, unknown, schemaChanges].some(({ length }) => length > 0)) {
    const read = async (choices: ImportChoices) => ({ reading: readBlock(block, choices), skills: [], encodings: [] });
    return openDialog(<PreviewDialog title={messages.title(block.rows.length - 1)} read={read} />);
  }
  edit(() => changesOfPlan(plan));
  if (added.length > 0) updateView(block.table.id, { added: { keys: added.map(({ after }) => after.key) } });
  const done = messages.done(added.length, changed.length, unchanged.length);
  notify(done, added.length + changed.length > 0 ? { label: shellMessages.undo, run: undo } : undefined);
}
