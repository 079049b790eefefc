import { Failure } from '#shared/base/failure';
import { joinTexts, type Language, type Text } from '#shared/base/text';
import type { Kind } from '#shared/schema/kind';
import { outFileMessages } from '#shared/transfer/messages';
import { notify } from '../../kit/app-state';
import { offerFile } from '../../kit/files';
import { call } from '../../kit/host/host';
import { currentLanguage } from '../../kit/use-language';
import { whenSaved } from './ask-host';

interface Export {
  bytes: Uint8Array<ArrayBuffer>;
  /** With any, the file is not to be saved. */
  skipped: Text[];
  notes: Text[];
}

export async function askExport(format: string, language: Language, table?: Kind): Promise<Export> {
  const { base64, ...said } = await whenSaved((root) => call('transfer.exportFile', { root, format, language, table }));
  const binary = atob(base64);
  return { bytes: new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index)), ...said };
}

export async function saveExport(name: string, { bytes, skipped }: Export): Promise<boolean> {
  if (skipped.length > 0)
    throw new Failure('refused', joinTexts([outFileMessages.incomplete(name), ...skipped.slice(0, 3)], '\n'));
  return offerFile(name, bytes, 'application/octet-stream');
}

/** Without the Export dialog. */
export async function exportAtOnce(format: string, name: string): Promise<void> {
  const made = await askExport(format, currentLanguage());
  if ((await saveExport(name, made)) && made.notes.length > 0) notify(joinTexts(made.notes, '\n'));
}
