import { useId } from 'react';
import { withValueAt, type Json } from '#shared/base/json/value';
import { faultsOf } from '#shared/rules/faults';
import { typeOf, type Column } from '#shared/schema/column';
import { useLatest } from '../../../kit/use-latest';
import { tryEdit } from '../../../session/edit';
import { Control } from './Control';
import type { Holder } from './form-part';

interface Props {
  column: Column;
  value: Json | undefined;
  onChange(value: Json | undefined): void;
}

/** The form's control for a value that is in no record yet, as in a dialog. */
export function ValueInput({ column, value, onChange }: Props) {
  const error = value === undefined ? undefined : typeOf(column).values(column).safeParse(value).error;
  const set: Holder['set'] = useLatest((path, next, options) => {
    if (!options?.first || tryEdit(options.first)) onChange(withValueAt(value, path, next));
  });
  const holder = {
    id: `${useId()} ${column.key} ${column.type}`,
    faults: error ? faultsOf(error, value ?? null) : [],
    set,
  };
  return <Control part={{ holder, path: [], shape: column, value, label: column.name }} />;
}
