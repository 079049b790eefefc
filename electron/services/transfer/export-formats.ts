// Every format that can be exported, in the order of the Export dialog; format.ts says what one is.
import type { ExportFormat } from './format';
import { godotExport } from './godot';
import { markdownExport } from './markdown';
import { luaExport, relicsExport } from './relics';
import { sotExport } from './sot';
import { spreadsheetExports } from './sheets/export';
import { unityExport } from './unity';

export const exportFormats: readonly ExportFormat[] = [
  // One file.
  ...spreadsheetExports,
  markdownExport,
  sotExport,
  relicsExport,
  luaExport,
  // A game's folder, in place.
  godotExport,
  unityExport,
];
