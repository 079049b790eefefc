import { mergeReadings } from '#shared/transfer/import/reading';
import { writeLua } from '#shared/transfer/lua/write';
import { isRelicsFile, readRelics } from '#shared/transfer/relics/read';
import { writeRelics } from '#shared/transfer/relics/write';
import { afterRelicsExport, pullRelics, updateRelics } from '../sync/transfers';
import type { FileFormat, ImportFormat } from './format';
import { relicFormatNames as names } from './messages';
import { textOfSource } from './sources';

export const relicsImport: ImportFormat = {
  name: names.relics,
  names: /relic[^/]*\.json$/i,
  recognises: ({ text }) => isRelicsFile(text ?? ''),
  read(files, context) {
    const found = files.map((file) =>
      pullRelics(file, readRelics(file.name, textOfSource(file), context.workspace), context, files.length === 1),
    );
    return {
      ...mergeReadings(found),
      async afterwards(saved) {
        for (const { afterwards } of found) await afterwards?.(saved);
      },
    };
  },
};

export const relicsExport: FileFormat = {
  id: 'relics',
  name: names.relics,
  about: names.relicsAbout,
  part: 'relics',
  fileName: 'relics.json',
  write: ({ workspace }) => ({ content: writeRelics(workspace) }),
  updateFile: updateRelics,
  written: afterRelicsExport,
};

export const luaExport: FileFormat = {
  id: 'lua',
  name: names.lua,
  about: names.luaAbout,
  fileName: 'GameData.lua',
  write: ({ workspace }) => writeLua(workspace),
};
