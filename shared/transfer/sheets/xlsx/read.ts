// An xlsx workbook's sheets as cell text, with Excel's own row numbers.
import { Failure } from '../../../base/failure';
import type { Remark } from '../../import/reading';
import { sheetMessages as messages } from '../messages';
import type { Sheet } from '../grid';
import { RunReader, type TextRun } from './runs';
import { stylesIn } from './styles';
import type { Passport } from '../returning/snapshot';
import { ownSheetName, passportIn } from './own-sheet';
import { readSheetXml, type Book } from './read-sheet';
import { unescapeCell, visitXml, type Attributes } from './xml';

/** The text of a file in the archive, if it has one of that name. */
export type Parts = (name: string) => string | undefined;

function required(parts: Parts, name: string): string {
  const xml = parts(name);
  if (xml === undefined) throw new Failure('invalid', messages.damaged(name));
  return xml;
}

/** The parts that `owner` refers to, with their paths from the archive's root. */
function relationsOf(parts: Parts, owner: string): { id: string; type: string; path: string }[] {
  const folder = owner.slice(0, owner.lastIndexOf('/') + 1);
  const part = `${folder}_rels/${owner.slice(folder.length)}.rels`;
  const relations: ReturnType<typeof relationsOf> = [];
  visitXml(part, required(parts, part), {
    open(_, { Id: id = '', Type: type = '', Target: target }) {
      if (target === undefined) return;
      relations.push({
        id,
        type: type.split('/').at(-1) ?? '',
        path: target.startsWith('/') ? target.slice(1) : folder + target,
      });
    },
  });
  return relations;
}

function stringsIn(part: string, xml: string): TextRun[][] {
  const [strings, runs] = [[] as TextRun[][], new RunReader()];
  visitXml(part, xml, {
    open: (name, attributes) => runs.open(name, attributes),
    close: (name, text) => (name === 'si' ? strings.push(runs.take()) : runs.close(name, text)),
  });
  return strings;
}

export function readWorkbook(file: string, parts: Parts): { sheets: Sheet[]; notes: Remark[]; passport?: Passport } {
  const main = relationsOf(parts, '').find(({ type }) => type === 'officeDocument')?.path ?? 'xl/workbook.xml';
  const listed: Attributes[] = [];
  let from1904 = false;
  visitXml(main, required(parts, main), {
    open(name, attributes) {
      if (name === 'sheet') listed.push(attributes);
      if (name === 'workbookPr') from1904 = /^(?:1|true)$/.test(attributes.date1904 ?? '');
    },
  });
  const relations = relationsOf(parts, main);
  const readPart = <Item>(wanted: string, read: (part: string, xml: string) => Item[]): Item[] => {
    const path = relations.find(({ type }) => type === wanted)?.path;
    const xml = path && parts(path);
    return path && xml ? read(path, xml) : [];
  };
  const book: Book = {
    strings: readPart('sharedStrings', stringsIn),
    styles: readPart('styles', stylesIn),
    from1904,
    spent: { cells: 0, characters: 0 },
  };

  const paths = new Map(relations.filter(({ type }) => type === 'worksheet').map(({ id, path }) => [id, path]));
  const [sheets, notes, seen]: [Sheet[], Remark[], Set<string>] = [[], [], new Set()];
  let passport: Passport | undefined;
  for (const attributes of listed) {
    const place = { file, sheet: unescapeCell(attributes.name ?? '') };
    const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '');
    if (path === undefined || seen.has(path)) continue;
    seen.add(path);
    const isHidden = /hidden/i.test(attributes.state ?? '');
    const content =
      isHidden && place.sheet !== ownSheetName ? undefined : readSheetXml(path, required(parts, path), book);
    if (place.sheet === ownSheetName && content?.rows[0]?.cells[0]?.startsWith('|'))
      passport = passportIn(content.rows);
    else if (content && !isHidden) sheets.push({ place, aligned: true, ...content });
    else notes.push({ place, cause: messages.hiddenSheet });
  }
  return { sheets, notes, passport };
}
