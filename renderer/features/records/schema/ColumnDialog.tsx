import { Box, Chip, TextField, Typography } from '@mui/material';
import { useMemo, useState } from 'react';
import { own } from '#shared/base/json/value';
import { ownTypes, typeOf, type Column } from '#shared/schema/column';
import type { Table } from '#shared/schema/table';
import {
  changeColumn,
  columnKeyFor,
  hasOnlyLabels,
  newColumn,
  removedColumns,
} from '#shared/workspace/commands/change-columns';
import type { SchemaEdit } from '#shared/workspace/commands/schema-plan';
import { isSameType, listingOf, originalColumn } from '#shared/workspace/commands/store-columns';
import { fieldContent } from '#shared/workspace/entry';
import { isFormula } from '#shared/workspace/formulas/compile';
import { tryFormula } from '#shared/workspace/formulas/trial';
import { entriesOf } from '#shared/workspace/workspace';
import { notify } from '../../../kit/app-state';
import { FormDialog } from '../../../kit/FormDialog';
import { shellMessages } from '../../../kit/messages';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { undo } from '../../../session/edit';
import { updateView, viewOf } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { revealColumn } from '../grid/layout';
import { fitsFace } from '../own-columns';
import { asShape, HelpAndKey, ValueRules } from './column-fields';
import { blankColumn, finished, withOrigins, type Held } from './draft';
import { InputRow, TickOption } from './inputs';
import { retyped } from './labels';
import { columnWords as words } from './messages';
import { shapeFor, TypeOptions } from './options';
import { PlanPreview } from './PlanPreview';
import { TypePicker } from './TypePicker';
import { applySchemaEdit, usePlan } from './use-plan';

interface Props {
  table: Table;
  /** The column to change. Without it, one is added. */
  old?: Column;
  /** What a new one starts as. */
  start?: Column;
  onRestore?(column: Column): void;
}

export function ColumnDialog({ table, old, start = blankColumn, onRestore }: Props) {
  const [t, language, workspace] = [useTranslate(), useLanguage(), useWorkspace()];
  const [column, setColumn] = useState(() => (old ? withOrigins(old) : start));
  const isNamed = t(column.name).trim() !== '';
  const schemaEdit = useMemo((): SchemaEdit | undefined => {
    if (!isNamed) return undefined;
    return (current) => {
      const wanted = finished(column, language);
      return (old ? changeColumn(table.id, old.key, wanted, language) : newColumn(table.id, wanted, language))(current);
    };
  }, [table, old, column, isNamed, language]);
  const outlook = usePlan(schemaEdit);
  const losses = outlook.plan?.losses ?? [];

  const held: Held | undefined =
    old || start.key !== ''
      ? {
          shape: old,
          values: () =>
            entriesOf(workspace, table.id).map(
              (entry) => (old ? fieldContent(entry, old.key) : own(entry.raw, start.key)) ?? null,
            ),
        }
      : undefined;
  const setting = { workspace, language, table, held };
  const props = { ...setting, column, onChange: setColumn };
  const standard = old && originalColumn(table, old.key);
  const isBuiltIn =
    standard && isSameType(standard, column) && listingOf(workspace, table.id, standard.key)?.type === undefined;
  const isLabelled = old && hasOnlyLabels(table, old);
  // The formula's editor says why. One that was broken before does not keep her from renaming its column.
  const isFaulty =
    isFormula(column) &&
    !(old && isFormula(old) && old.formula === column.formula) &&
    tryFormula(workspace, table.id, { ...column, key: old?.key ?? column.key }).fault !== undefined;
  const removed = onRestore ? removedColumns(workspace, table.id) : [];

  const rename = (typed: string): void => {
    const follows = !held && ['', columnKeyFor(table, t(column.name))].includes(column.key);
    setColumn({
      ...column,
      name: retyped(column.name, language, typed),
      ...(follows && { key: columnKeyFor(table, typed) }),
    });
  };
  const submit = async (): Promise<void> => {
    if (!schemaEdit) return;
    await applySchemaEdit(schemaEdit, losses);
    if (losses.length > 0) notify(words.lost(losses.length), { label: shellMessages.undo, run: undo });
    if (old) return;
    const { key } = finished(column, language);
    revealColumn(table.id, key);
    updateView(table.id, { active: { ...viewOf(table.id).active, column: key }, corner: undefined });
  };
  const action = old ? words.save : words.add;
  return (
    <FormDialog
      wide
      grows
      title={old ? words.editTitle(old.name) : words.addTo(table)}
      action={losses.length > 0 ? words.losing(action, losses.length) : action}
      destructive={losses.length > 0}
      focusesAction={false}
      disabled={!isNamed || isFaulty || outlook.refusal !== undefined}
      onSubmit={submit}
    >
      <InputRow>
        <TextField
          autoFocus
          label={t(words.name)}
          value={t(column.name)}
          helperText={column.name.en !== column.name.ko && t(words.inOtherLanguage(column.name))}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => rename(target.value)}
        />
        <TypePicker
          explains
          label={words.type}
          value={column.type}
          types={old ? [...ownTypes, old.type] : ownTypes}
          fixed={old?.fixed ? words.fixedType : undefined}
          onChange={(type) => setColumn(asShape(props, shapeFor(type, column, setting)))}
        />
      </InputRow>
      {!isLabelled && (
        <TypeOptions
          {...setting}
          shape={column}
          isBuiltIn={isBuiltIn}
          onChange={(shape) => setColumn({ ...column, ...shape } as Column)}
        />
      )}
      {!isLabelled && !typeOf(column).isComputed && <ValueRules {...props} />}
      {table.id === 'cards' && !standard && fitsFace(column) && (
        <TickOption
          label={words.onFace}
          value={column.onFace}
          onChange={(onFace) => setColumn({ ...column, onFace })}
        />
      )}
      <HelpAndKey {...props} keptKey={standard && words.builtInKey} />
      {removed.length > 0 && (
        <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.75 }}>
          <Typography color="textSecondary">{t(words.bringBack)}</Typography>
          {removed.map((each) => (
            <Chip key={each.key} label={t(each.name)} onClick={() => onRestore?.(each)} />
          ))}
        </Box>
      )}
      <PlanPreview {...outlook} reassures={old !== undefined} />
    </FormDialog>
  );
}
