import { TextField } from '@mui/material';
import { useMemo, useState } from 'react';
import { ownFolder } from '#shared/base/paths';
import { sameJson } from '#shared/base/json/value';
import { inEachLanguage, verbatim, type Text } from '#shared/base/text';
import { asKind } from '#shared/schema/kind';
import { plainTable } from '#shared/schema/schema';
import type { Table } from '#shared/schema/table';
import { tableIdFor } from '#shared/workspace/commands/add-to-schema';
import { changeTable, newTable, type TableHeading } from '#shared/workspace/commands/change-tables';
import { Dropdown } from '../../../kit/Dropdown';
import { FormDialog } from '../../../kit/FormDialog';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { showKind } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { retyped, singularOf, trimmed } from './labels';
import { columnWords, tableWords as words } from './messages';
import { PlanPreview } from './PlanPreview';
import { applySchemaEdit, usePlan } from './use-plan';

/** What she has not typed herself follows the name. An id does so only in a new table, since games read the folder. */
function typedAlready(table: Table | undefined): Partial<TableHeading> {
  if (!table) return {};
  const { id, name, one, title } = table;
  const follows = !table.role && (one.en === singularOf(name.en) || sameJson(one, plainTable(id).one));
  return { id, name, title, one: follows ? undefined : one };
}

const oneOf = ({ one, name }: Partial<TableHeading>): Text =>
  one ?? inEachLanguage((each) => singularOf(name?.[each] ?? ''));

/** Without a table, it makes one. */
export function TableDialog({ table }: { table?: Table }) {
  const [t, language, workspace] = [useTranslate(), useLanguage(), useWorkspace()];
  const [typed, setTyped] = useState(() => typedAlready(table));
  const name = typed.name ?? verbatim('');
  const isNamed = t(name).trim() !== '';
  const id = typed.id ?? (isNamed ? tableIdFor(workspace, t(name)) : '');
  const one = oneOf(typed);

  const schemaEdit = useMemo(() => {
    if (!typed.name || !isNamed) return undefined;
    const single = trimmed(oneOf(typed));
    const heading = {
      id: id.normalize('NFC').trim(),
      name: trimmed(typed.name),
      one: single[language] === '' ? undefined : single,
      title: typed.title,
    };
    return table ? changeTable(table.id, heading) : newTable(heading);
  }, [table, typed, id, isNamed, language]);
  const outlook = usePlan(schemaEdit);

  const submit = async (): Promise<void> => {
    if (!schemaEdit) return;
    await applySchemaEdit(schemaEdit);
    if (!table) showKind(asKind(id.normalize('NFC').trim()));
  };
  const folder = `${ownFolder}/${id || '…'}/`;
  const titles =
    table?.columns.filter(({ type, key }) => ['text', 'whole'].includes(type) || key === table.title) ?? [];
  return (
    <FormDialog
      title={table ? words.editTitle(table) : words.newTable}
      action={table ? columnWords.save : words.create}
      disabled={!isNamed || outlook.refusal !== undefined}
      onSubmit={submit}
    >
      <TextField
        autoFocus
        label={t(words.name)}
        placeholder={t(words.example)}
        value={t(name)}
        helperText={name.en !== name.ko && t(columnWords.inOtherLanguage(name))}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => setTyped({ ...typed, name: retyped(typed.name, language, target.value) })}
      />
      <TextField
        label={t(words.one)}
        value={t(one)}
        helperText={t(words.oneHelp(t(one) || '…'))}
        onChange={({ target }) => setTyped({ ...typed, one: retyped(one, language, target.value) })}
      />
      {!table?.role && (
        <TextField
          label={t(words.id)}
          value={id}
          helperText={t(table && id !== table.id ? words.idMoves(folder) : words.idHelp(folder))}
          onChange={({ target }) => setTyped({ ...typed, id: target.value })}
        />
      )}
      {!table?.role && titles.length > 1 && (
        <Dropdown
          label={words.title}
          value={typed.title ?? ''}
          options={titles.map((column) => ({ value: column.key, label: column.name }))}
          onChange={(title) => setTyped({ ...typed, title })}
        />
      )}
      <PlanPreview {...outlook} />
    </FormDialog>
  );
}
