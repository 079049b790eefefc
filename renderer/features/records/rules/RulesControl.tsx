import { alpha, Box } from '@mui/material';
import { asList, type Json } from '#shared/base/json/value';
import type { Sort } from '#shared/rules/words/word';
import { typeOf } from '#shared/schema/column';
import { markedLinesOf } from '#shared/workspace/card-text';
import { vocabularyOf } from '#shared/workspace/vocabulary';
import { useLanguage } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import type { FormPart } from '../form/form-part';
import { MarkedText } from './Keyword';
import { ruleMessages as messages } from './messages';
import { NotationInput } from './NotationInput';
import { ListForm, NodeForm, RulesContext } from './tree-form';

/** The three faces of one definition: its line of notation, its text, and its drop-downs. */
export function RulesControl({ part, sort }: { part: FormPart; sort: Sort }) {
  const [workspace, language] = [useWorkspace(), useLanguage()];
  const { holder, path, shape, value } = part;
  const { entry } = holder;
  const vocabulary = vocabularyOf(workspace, entry?.table);
  const read = value === undefined ? undefined : typeOf(shape).values(shape).safeParse(value);
  const notation = <NotationInput {...{ part, sort, vocabulary }} />;
  if (!entry || read?.success === false) return notation;

  const trees: readonly Json[] = sort === 'condition' && read ? [read.data] : asList(read?.data);
  const lines = markedLinesOf(workspace, entry, sort, trees);
  const rules = {
    entry,
    vocabulary,
    uses: workspace.schema.uses,
    set: (at: typeof path, to: Json | undefined) => holder.set(at, to),
  };
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', gap: 1.5 }}>
      {notation}
      {lines.length > 0 && (
        <Box
          sx={({ palette }) => ({
            mt: -0.75,
            px: 1.25,
            py: 0.75,
            borderRadius: 1.5,
            bgcolor: alpha(palette.primary.main, 0.08),
            wordBreak: 'keep-all',
            overflowWrap: 'anywhere',
            '& em': { fontStyle: 'normal', fontWeight: 600 },
            '& em[title], & em[aria-describedby]': { textDecoration: 'underline dotted', cursor: 'help' },
          })}
        >
          {lines.map((line, index) => (
            <div key={index}>
              <MarkedText marked={line[language]} {...{ workspace, language }} />
            </div>
          ))}
        </Box>
      )}
      <RulesContext value={rules}>
        {sort === 'condition' ? (
          <NodeForm
            {...{ sort, path }}
            label={messages.condition}
            node={trees[0]}
            otherwise={{ name: messages.always, value: undefined }}
          />
        ) : (
          <ListForm {...{ sort, path }} items={trees} />
        )}
      </RulesContext>
    </Box>
  );
}
