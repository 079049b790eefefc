import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Template } from '#shared/base/templates';
import packageFile from '../../package.json' with { type: 'json' };

export const { version } = packageFile;

/** This file and every bundle that holds it lie two folders below the package. */
export const productFolder = join(fileURLToPath(import.meta.url), '..', '..', '..');
export const templateFolder = (template: Template): string => join(productFolder, 'data', template);
export const sampleFolder = templateFolder('gridspire');
export const rendererFolder = join(productFolder, 'dist', 'renderer');
