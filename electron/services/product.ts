import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export { version } from '../../package.json';

/** This file and every bundle that holds it lie two folders below the package. */
export const productFolder = join(fileURLToPath(import.meta.url), '..', '..', '..');
export const sampleFolder = join(productFolder, 'data');
export const rendererFolder = join(productFolder, 'dist', 'renderer');
