// Formula columns in a record's form, and the way from a formula's problem to its dialog.
import { TextField } from '@mui/material';
import { findColumn } from '#shared/schema/table';
import type { Entry } from '#shared/workspace/entry';
import { fieldText } from '#shared/workspace/field-text';
import { formulasOf, isFormula, type FormulaColumn } from '#shared/workspace/formulas/compile';
import { findTable, tableOf } from '#shared/workspace/workspace';
import { openDialog } from '../../../kit/app-state';
import { useLanguage } from '../../../kit/use-language';
import { currentWorkspace, useWorkspace } from '../../../session/session-state';
import { ColumnDialog } from '../schema/ColumnDialog';
import type { RecordSlots } from '../slots';

function Result({ entry, column }: { entry: Entry; column: FormulaColumn }) {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const formulas = formulasOf(workspace.schema).in(tableOf(workspace, entry.kind));
  const fault = formulas.find((each) => each.column.key === column.key)?.fault;
  return (
    <TextField
      fullWidth
      label={column.name[language]}
      value={fieldText(workspace, entry, column, language)}
      title={column.help?.[language]}
      error={fault !== undefined}
      helperText={fault?.text[language] ?? `= ${column.formula}`}
      slotProps={{ input: { readOnly: true, sx: { bgcolor: 'action.hover' } }, inputLabel: { shrink: true } }}
    />
  );
}

export const formulaSlots: RecordSlots = {
  control: (entry, column) => isFormula(column) && <Result entry={entry} column={column} />,
  wayToProblem({ rule, kind, field = '' }) {
    const table = rule === 'broken-formula' && kind !== null ? findTable(currentWorkspace(), kind) : undefined;
    const column = table && findColumn(table, field);
    return table && column ? () => openDialog(<ColumnDialog table={table} old={column} />) : false;
  },
};
