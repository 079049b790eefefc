// Formulas follow the new keys of columns and the new ids of records.
import { asList, asObject, withKey, type Json } from '../../base/json/value';
import type { Mention } from '../../rules/expression/compile';
import { printText } from '../../rules/expression/parse';
import type { Kind } from '../../schema/kind';
import { editTable } from '../commands/add-to-schema';
import { inSequence, type Command } from '../commands/command';
import { formulasOf, type ColumnFormula, type Pass } from './compile';

type Spelling = (mention: Mention<Pass>) => string | undefined;

const respelled = ({ column, mentions }: ColumnFormula, spell: Spelling): string =>
  mentions
    .toSorted((a, b) => b.start - a.start)
    .reduce((source, mention) => {
      const word = spell(mention);
      return word === undefined ? source : source.slice(0, mention.start) + word + source.slice(mention.end);
    }, column.formula);

const respell = (formulas: readonly ColumnFormula[], spell: Spelling): Command =>
  inSequence(
    ...formulas.flatMap((formula) => {
      const source = respelled(formula, spell);
      const edit = (stored: Json): Json =>
        asObject(stored).key === formula.column.key ? withKey(asObject(stored), 'formula', source) : stored;
      if (source === formula.column.formula) return [];
      return editTable(formula.table.id, (table) => ({ ...table, columns: asList(table.columns).map(edit) }));
    }),
  );

/** A formula can name a column or a choice by an earlier key or by its name. This writes today's key in their place. */
export const spellByKeys: Command = (workspace) =>
  respell(formulasOf(workspace.schema).all(), (mention) => ('spelling' in mention ? mention.spelling : undefined))(
    workspace,
  );

/** As in `pool = "mage"`. */
export const renameInFormulas =
  (kind: Kind, from: string, to: string): Command =>
  (workspace) => {
    const formulas = formulasOf(workspace.schema);
    return respell(formulas.all(), (mention) =>
      'id' in mention && mention.id === from && mention.scope === formulas.scopeOf(kind) ? printText(to) : undefined,
    )(workspace);
  };
