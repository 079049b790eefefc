import { mergeReadings } from '#shared/transfer/import/reading';
import { markdownText } from '#shared/transfer/markdown/messages';
import { isDesignDocument, readDesignDocument } from '#shared/transfer/markdown/read';
import { writeDesignDocument } from '#shared/transfer/markdown/write';
import type { FileFormat, ImportFormat } from './format';
import { textOfSource } from './sources';

export const markdownImport: ImportFormat = {
  name: markdownText.format,
  names: /\.(?:md|markdown)$/i,
  recognises: ({ text }) => isDesignDocument(text ?? ''),
  read: (files, context) =>
    mergeReadings(files.map((file) => readDesignDocument(file.name, textOfSource(file), context))),
};

export const markdownExport: FileFormat = {
  id: 'markdown',
  name: markdownText.format,
  about: markdownText.about,
  fileName: 'card-design.md',
  write: ({ workspace, language }) => writeDesignDocument(workspace, language),
};
