import { strToU8, zipSync } from 'fflate';
import type { Kind } from '#shared/schema/kind';
import { importReading } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import type { Corrections } from '#shared/transfer/import/sheet-reading';
import { remarkText } from '#shared/transfer/import/words';
import { entriesOf, openWorkspace, type Workspace } from '#shared/workspace/workspace';
import { readSources } from '../../../../electron/services/transfer/read-sources';
import { sourceOf } from '../../../../electron/services/transfer/sources';
import { spreadsheetExports } from '../../../../electron/services/transfer/sheets/export';
import { having, run, sample } from '../../shared/support';

/** The sample's rules alone. */
export const empty = having(
  { 'cardwright.json': { format: 1 }, 'rules.json': sample.files.get('rules.json')?.text ?? '' },
  openWorkspace([]),
);

interface Options {
  name?: string;
  into?: Workspace;
  mapping?: Record<string, string>;
  corrections?: Corrections;
  pool?: string;
  table?: string;
}

export async function imported(
  content: string | Uint8Array,
  { name = 'a.csv', into = empty, mapping = {}, corrections, pool, table }: Options = {},
) {
  const context = { workspace: into, root: '', mapping, corrections, pool, table };
  const { reading } = await readSources([sourceOf(name, Buffer.from(content))], context);
  const plan = planImport(into, reading, { pool });
  const workspace = run(importReading(reading, { pool }), into);
  return {
    plan,
    reading,
    workspace,
    cards: entriesOf(workspace, 'cards').map(({ value }) => value),
    faults: plan.notUnderstood.map((remark) => remarkText(remark).en),
    notes: plan.notes.map((remark) => remarkText(remark).en),
  };
}

export async function exported(workspace: Workspace, id: string, language: 'en' | 'ko' = 'en', table?: Kind) {
  const format = spreadsheetExports.find((other) => other.id === id);
  const file = await format?.write({
    workspace,
    root: 'elsewhere',
    language,
    table,
    stamps: () => Promise.resolve({}),
  });
  return Buffer.from(file?.content ?? '');
}

/** A string is an inline text cell, or the cell's own XML if it starts as a tag. */
export const row = (line: number, ...cells: string[]) =>
  `<row r="${line}">${cells.map((cell) => (cell.startsWith('<') ? cell : `<c t="inlineStr"><is><t>${cell}</t></is></c>`)).join('')}</row>`;

const relations = (...parts: string[][]) =>
  `<Relationships>${parts.map(([type, target], index) => `<Relationship Id="r${index}" Type="x/${type}" Target="${target}"/>`).join('')}</Relationships>`;

/** Style 1 is Korean Excel's 01월 03일, and style 2 is Jan-32. */
export function workbook(sheets: Record<string, string>, settings = '') {
  const names = Object.keys(sheets);
  const listed = names.map(
    (name, index) => `<sheet name="${name}" r:id="r${index}"${name === 'Secret' ? ' state="hidden"' : ''}/>`,
  );
  const files = {
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/workbook.xml': `<workbook>${settings}<sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(...names.map((_, index) => ['worksheet', `/xl/${index}.xml`]), [
      'styles',
      'styles.xml',
    ]),
    'xl/styles.xml': `<styleSheet><numFmts><numFmt numFmtId="176" formatCode='mm"월"\\ dd"일"'/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="176"/><xf numFmtId="17"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, index) => [`xl/${index}.xml`, `<worksheet>${sheets[name]}</worksheet>`])),
  };
  return Buffer.from(zipSync(Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)]))));
}
