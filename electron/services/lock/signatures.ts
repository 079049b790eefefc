// The one place where signatures are checked. The replay of the log, which is pure, takes its word for them.
import { createPublicKey, verify, type KeyObject } from 'node:crypto';
import { readJson } from '#shared/base/json/read';
import { asObject } from '#shared/base/json/value';
import { limits } from '#shared/base/limits';
import { isLogFile } from '#shared/base/paths';
import { derivedDocument } from '#shared/lock/document/derive';
import { signedTextOf } from '#shared/lock/hash';
import type { FileState } from '#shared/storage/files';
import { openWorkspace } from '#shared/workspace/workspace';

/** A log's entries have few signers. */
let last: { signer: string; key: KeyObject } | undefined;

function keyOf(signer: string): KeyObject {
  if (last?.signer !== signer) {
    const x = Buffer.from(signer, 'hex').toString('base64url');
    last = { signer, key: createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } }) };
  }
  return last.key;
}

function isAuthentic(text: string): boolean {
  const reading = readJson(text);
  const entry = asObject('value' in reading && reading.value);
  const { signer, signature } = entry;
  if (typeof signer !== 'string' || typeof signature !== 'string') return false;
  try {
    return verify(null, Buffer.from(signedTextOf(entry)), keyOf(signer), Buffer.from(signature, 'hex'));
  } catch {
    return false;
  }
}

/** By an entry's text, so that each is checked once however often it is read. */
const verdicts = new Map<string, boolean>();

/** Marks an entry whose signature is good. Every file that a host reads, from the disk or from git, passes here. */
export function markIfAuthentic(state: FileState): FileState {
  const { path, text } = state;
  if (!isLogFile(path) || text === null) return state;
  const authentic = verdicts.get(text) ?? isAuthentic(text);
  if (verdicts.size >= limits.records) verdicts.clear();
  verdicts.set(text, authentic);
  return authentic ? { ...state, authentic } : state;
}

/** What sot/SOT.md should hold beside these files. Undefined where their log is unusable. */
export const derivedDocumentOf = (files: readonly FileState[]): string | undefined =>
  derivedDocument(openWorkspace(files.map(markIfAuthentic)));
