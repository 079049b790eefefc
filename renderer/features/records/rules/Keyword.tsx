import { Tooltip } from '@mui/material';
import type { Language } from '#shared/base/text';
import { spansOf } from '#shared/rules/say';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { meaningOf } from '#shared/workspace/meaning';
import { findEntry, type Workspace } from '#shared/workspace/workspace';
import { textOfRecord } from '#shared/workspace/card-text';

interface Reader {
  workspace: Workspace;
  language: Language;
}

/** A name in rules text, which says what it means when it is pointed at. */
export function Keyword({ entry, workspace, language, children }: Reader & { entry?: Entry; children: string }) {
  const said = entry && (entry.kind === 'cards' ? textOfRecord(workspace, entry) : meaningOf(workspace, entry));
  const name = <em>{children}</em>;
  if (!entry || !said?.[language]) return name;
  return (
    <Tooltip describeChild disableInteractive title={`${nameOf(entry)[language]}: ${said[language]}`}>
      {name}
    </Tooltip>
  );
}

/** Generated text whose names are still marked. */
export const MarkedText = ({ marked, ...reader }: Reader & { marked: string }) =>
  spansOf(marked).map(({ text, names }, index) =>
    names ? (
      <Keyword key={index} {...reader} entry={findEntry(reader.workspace, names.kind, names.id)}>
        {text}
      </Keyword>
    ) : (
      text
    ),
  );
