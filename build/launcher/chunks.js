// The command line is built as CommonJS chunks, each with V8's compiled code beside it, so that a command loads only
// what it uses and compiles none of it. Node's own `enableCompileCache` needs version 22.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';

/**
 * V8 sets aside what another version of it compiled, but cannot tell what another kind of machine did.
 * @param {string} chunk
 */
export const compiledFileOf = (chunk) => `${chunk}.${process.platform}-${process.arch}.v8`;

/** @type {(chunk: string, cachedData?: Buffer) => Script} */
export const scriptOf = (chunk, cachedData) =>
  new Script(`(function (exports, require, module, __filename) {${readFileSync(chunk, 'utf8')}\n})`, {
    filename: chunk,
    cachedData,
  });

/** @param {string} chunk */
function compiledCodeOf(chunk) {
  try {
    return readFileSync(compiledFileOf(chunk));
  } catch {
    return undefined;
  }
}

/** @type {Map<string, { exports: unknown }>} */
const loaded = new Map();

/** @type {(chunk: string) => unknown} */
export function loadChunk(chunk) {
  const known = loaded.get(chunk);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(chunk, module);
  /** @type {(name: string) => unknown} */
  const require = (name) =>
    name.startsWith('./') ? loadChunk(join(dirname(chunk), name)) : createRequire(chunk)(name);
  /** @type {unknown} */
  const run = scriptOf(chunk, compiledCodeOf(chunk)).runInThisContext();
  if (typeof run === 'function') run.call(undefined, module.exports, require, module, chunk);
  return module.exports;
}
