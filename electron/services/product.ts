import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import packageFile from '../../package.json' with { type: 'json' };

export const { version } = packageFile;

/** This file and every bundle that holds it lie two folders below the package. */
export const productFolder = join(fileURLToPath(import.meta.url), '..', '..', '..');
export const sampleFolder = join(productFolder, 'data', 'gridspire');
export const rendererFolder = join(productFolder, 'dist', 'renderer');
