// A rule for oxlint: inside shared/ and renderer/, a folder imports only from the folders after it.
import { dirname, join, relative, resolve, sep } from 'node:path';

/** Folders that share a rung know nothing of each other. */
const ladders = {
  shared: [
    'contract',
    'transfer',
    'checks',
    'lab',
    'lock',
    ['battle', 'stage'],
    'workspace',
    'storage',
    'schema',
    'rules',
    'base',
  ],
  renderer: [
    'main.tsx',
    'app',
    'features/welcome',
    'features/approvals',
    'features/transfer',
    'features/lab',
    'features/sandbox',
    'features/stage',
    'features/lock',
    'features/changes',
    'features/records',
    'session',
    'kit',
  ],
};

const project = join(import.meta.dirname, '..');

const places = Object.entries(ladders).flatMap(([ladder, rungs]) =>
  rungs.flatMap((folders, rung) => [folders].flat().map((folder) => ({ ladder, rung, folder: `${ladder}/${folder}` }))),
);

/** @param {string} file */
function placeOf(file) {
  const path = relative(project, file).replaceAll(sep, '/');
  return places.find(({ folder }) => path === folder || path.startsWith(`${folder}/`));
}

/**
 * Why `file` may not import `source`, if it may not.
 * @param {string} file
 * @param {string} source
 */
export function objection(file, source) {
  const from = placeOf(file);
  if (!from) return 'This file is in no folder that build/import-order.js lists.';
  const to = source.startsWith('.')
    ? placeOf(resolve(dirname(file), source))
    : placeOf(join(project, source.replace(/^#/, '')));
  const isAllowed = !to || to === from || to.ladder !== from.ladder || to.rung > from.rung;
  return isAllowed ? undefined : `${from.folder} may not import from ${to.folder}, which does not stand below it.`;
}

/** @typedef {{ source?: { value?: unknown } | null }} Importing */

const rule = {
  /** @param {{ filename: string, report(problem: { node: unknown, message: string }): void }} context */
  create(context) {
    /** @param {Importing} node */
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && objection(context.filename, source.value);
      if (message) context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

export default { meta: { name: 'cardwright' }, rules: { 'import-order': rule } };
