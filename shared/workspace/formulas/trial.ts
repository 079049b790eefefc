// A formula that is still being written, tried on the workspace as it is.
import type { Kind } from '../../schema/kind';
import type { Entry } from '../entry';
import { findEntry, tableOf, type Workspace } from '../workspace';
import { Formulas, resultOf, type FormulaColumn, type Pass } from './compile';

/** It takes the place of the column with its key, if there is one. */
export function tryFormula(workspace: Workspace, kind: Kind, column: FormulaColumn) {
  const old = tableOf(workspace, kind);
  const table = { ...old, columns: [...old.columns.filter(({ key }) => key !== column.key), column] };
  const formulas = new Formulas({ ...workspace.schema, byId: new Map(workspace.schema.byId).set(kind, table) });
  const formula = formulas.of(table, column);
  const pass: Pass = { find: (each, id) => findEntry(workspace, each, id), results: new Map() };
  const scope = formulas.scopeOf(kind);
  return {
    fault: formula.fault,
    /** What it can name, which it is not among. */
    scope: { ...scope, members: scope.members.filter(({ key }) => key !== column.key) },
    resultFor: (entry: Entry) => resultOf(formula, entry, pass),
  };
}
