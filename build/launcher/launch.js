#!/usr/bin/env node
// Becomes dist/cli/cardwright.js.
import { fileURLToPath } from 'node:url';
import { loadChunk } from './chunks.js';

loadChunk(fileURLToPath(new URL('main.cjs', import.meta.url)));
