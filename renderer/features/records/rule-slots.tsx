// What is particular to relics, units and the tables of rules on the screens of records.
import { verbatim } from '#shared/base/text';
import { holdsRules, isDeck, targetOfColumn } from '#shared/schema/column';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { meaningOf } from '#shared/workspace/meaning';
import { Plaque } from '../../kit/Plaque';
import { useTranslate } from '../../kit/use-language';
import { useWorkspace } from '../../session/session-state';
import { colorOf } from './cards/colors';
import { ColoredNotation } from './rules/Notation';
import { recordMessages as messages } from './messages';
import { keepsColumn } from './own-columns';
import { ruleLook, RuleSign } from './rules/rule-looks';
import type { RecordSlots } from './slots';
import { ClassSteps } from './units/ClassSteps';
import { DeckBuilder } from './units/DeckBuilder';
import { UnitPreview } from './units/UnitPreview';

/** With the sign and colour that the sandbox gives it. */
function Meaning({ entry }: { entry: Entry }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const meaning = entry.kind === 'constants' ? verbatim(String(entry.value.value)) : meaningOf(workspace, entry);
  const record = { workspace, kind: entry.kind, id: entry.key };
  return (
    meaning && (
      <Plaque sign={<RuleSign {...record} color="#fff" />} color={ruleLook(record).color} title={nameOf(entry)}>
        {t(meaning)}
      </Plaque>
    )
  );
}

const hasMeaning = ({ kind, table }: Entry): boolean =>
  kind === 'constants' || kind === 'classCombos' || (kind !== 'cards' && table.columns.some(holdsRules));

export const ruleSlots: RecordSlots = {
  preview(entry) {
    if (entry.kind === 'classes') return <ClassSteps entry={entry} />;
    if (entry.kind === 'units' || entry.kind === 'summons') return <UnitPreview entry={entry} />;
    return hasMeaning(entry) && <Meaning entry={entry} />;
  },
  cell: ({ kind }, field, text) =>
    holdsRules(field) && !(kind === 'cards' && field.type === 'effects') && <ColoredNotation text={text} />,
  control: (entry, field) =>
    field.key === 'deck' &&
    keepsColumn(entry.table, 'deck') &&
    isDeck(field) &&
    targetOfColumn(field) === 'cards' && <DeckBuilder owner={entry} field={field} />,
  placeholder(entry, { key, type }, { workspace, language }) {
    if (key === 'color' && type === 'color') return colorOf(workspace, entry.kind, entry.id);
    const isText = entry.kind !== 'cards' && keepsColumn(entry.table, key) && ['desc', 'text', 'textKo'].includes(key);
    return isText && meaningOf(workspace, entry)?.[key === 'desc' ? language : key === 'text' ? 'en' : 'ko'];
  },
  addNote: ({ role }) => role === 'classes' && messages.classHelp,
  memberships: (entry) =>
    entry.kind === 'relics' ? (['starting', 'inPool'] as const).filter((key) => entry.value[key]) : [],
};
