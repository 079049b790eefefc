import { basename } from 'node:path';
import { sotProseFile } from '#shared/base/paths';
import { joinTexts, verbatim, type Text } from '#shared/base/text';
import { assertUsableLog } from '#shared/lock/actions/plan';
import { exportedDocument } from '#shared/lock/document/derive';
import { isSotDocument, readSotDocument } from '#shared/lock/document/read';
import { logOf } from '#shared/lock/log';
import { brokenFileNotes } from '#shared/transfer/export/sound-records';
import { unlockedValues } from '#shared/transfer/export/team-values';
import type { Workspace } from '#shared/workspace/workspace';
import { importSot } from '../lock/import';
import type { FileFormat, ImportFormat, LockedImport } from './format';
import { formatNames } from './messages';
import { textOfSource } from './sources';

export const sotImport: ImportFormat = {
  name: formatNames.sot,
  names: /\.(?:md|markdown)$/i,
  recognises: ({ text }) => isSotDocument(text ?? ''),
  read: (files) => ({
    locked: files.map((file): LockedImport => {
      const document = readSotDocument(file.name, textOfSource(file));
      return (store, request) => importSot(store, { name: basename(file.name), document, ...request });
    }),
  }),
};

/** The document's prose, its skills' notes and the entries of its log, wherever they cannot be read. */
function lackedBy(workspace: Workspace): Text[] {
  const prose = workspace.files.get(sotProseFile)?.fault;
  const faults = [
    ...(prose ? [{ file: `${sotProseFile}:${prose.line}`, message: prose.message }] : []),
    ...logOf(workspace).faults.filter(({ rule }) => rule !== 'sot-proposal'),
  ];
  const named = faults.map(({ file, message }) => joinTexts([verbatim(file), message], ': '));
  return [...named, ...brokenFileNotes(workspace, 'skills')];
}

export const sotExport: FileFormat = {
  id: 'sot',
  name: formatNames.sot,
  about: formatNames.sotAbout,
  part: 'approvals',
  fileName: 'skill-sot.md',
  async write({ workspace, stamps }) {
    assertUsableLog(logOf(workspace));
    return {
      content: exportedDocument(workspace, await stamps()),
      skipped: lackedBy(workspace),
      notes: unlockedValues(workspace),
    };
  },
};
