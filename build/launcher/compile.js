// node build/launcher/compile.js CHUNK…: in a process of its own, since the code is only good under the same V8 flags.
import { writeFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { compiledFileOf, scriptOf } from './chunks.js';

for (const chunk of process.argv.slice(2)) {
  // Otherwise a function is compiled only when it is first called.
  setFlagsFromString('--no-lazy');
  const script = scriptOf(chunk);
  setFlagsFromString('--lazy');
  writeFileSync(compiledFileOf(chunk), script.createCachedData());
}
