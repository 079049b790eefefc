import { locate } from '../base/json/read';
import { asList, asObject } from '../base/json/value';
import { manifestFile } from '../base/paths';
import { remembering } from '../base/remember';
import { text } from '../base/text';
import { formulasOf } from '../workspace/formulas/compile';
import type { Check, Problem } from './problem';

const known = remembering<Problem[]>();

export const brokenFormulas: Check = ({ schema, files }) => {
  const manifest = files.get(manifestFile);
  if (!manifest) return [];
  return known(manifest, [schema], () =>
    formulasOf(schema)
      .all()
      .flatMap(({ table, column, fault }): Problem | [] => {
        if (!fault) return [];
        const tables = asList(manifest.document?.tables).map(asObject);
        const at = tables.findIndex(({ id }) => id === table.id);
        const place = asList(tables[at]?.columns).findIndex((stored) => asObject(stored).key === column.key);
        return {
          severity: 'error',
          rule: 'broken-formula',
          message: text(
            `The formula of ${column.name.en} in ${table.name.en}: ${fault.text.en}`,
            `${table.name.ko}의 ${column.name.ko} 수식: ${fault.text.ko}`,
          ),
          kind: table.id,
          id: null,
          field: column.key,
          file: manifestFile,
          ...locate(manifest.text, ['tables', at, 'columns', place, 'formula']),
        };
      }),
  );
};
