// What a person has said in the preview, and what reads the source again with that.
import type { CallInput, CallOutput } from '#shared/contract/calls';
import type { Correction, Corrections } from '#shared/transfer/import/sheet-reading';

export type ImportChoices = Pick<CallInput<'transfer.read'>, 'pool' | 'encoding' | 'takes' | 'answers'> & {
  corrections: Corrections;
};

/** What the window read by itself has no ticket. */
export type PreviewedImport = Omit<CallOutput<'transfer.read'>, 'ticket'> & { ticket?: string };

export type ReadWith = (choices: ImportChoices) => Promise<PreviewedImport>;

export type Correct = (sheetKey: string, change: Correction) => void;
