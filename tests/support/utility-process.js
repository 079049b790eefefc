// node utility-process.js BUNDLE [ARCHIVE]: runs a bundle as Electron's `utilityProcess.fork` does.
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';

const [file, archive] = process.argv.slice(2);
const packed = archive ? (await import('./asar-disk.js')).packedIn(archive) : undefined;
const nodeRequire = createRequire(file);

/** @type {(name: string) => unknown} */
function require(name) {
  if (name === 'electron') throw new Error('A utility process has no app, window or dialog');
  return packed?.modules[name.replace(/^node:/, '')] ?? nodeRequire(name);
}

process.parentPort = Object.assign(new EventEmitter(), { postMessage: (message) => process.send(message) });
const source = (packed?.read ?? readFileSync)(file).toString();
Reflect.apply(compileFunction(source, ['require', '__filename'], { filename: file }), undefined, [require, file]);
process.on('message', (data) => process.parentPort.emit('message', { data, ports: [] }));
// Chromium's services end with the main process.
process.on('disconnect', () => process.exit(1));
