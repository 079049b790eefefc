// What is particular to relics, units and the tables of rules on the screens of records.
import AutoAwesome from '@mui/icons-material/AutoAwesome';
import Bolt from '@mui/icons-material/Bolt';
import Link from '@mui/icons-material/Link';
import Tune from '@mui/icons-material/Tune';
import { verbatim } from '#shared/base/text';
import { holdsRules, isDeck, targetOfColumn } from '#shared/schema/column';
import { nameOf, type Entry } from '#shared/workspace/entry';
import { meaningOf } from '#shared/workspace/meaning';
import type { Icon } from '../../kit/IconAction';
import { Plaque } from '../../kit/Plaque';
import { useTranslate } from '../../kit/use-language';
import { useWorkspace } from '../../session/session-state';
import { colorOf } from './cards/colors';
import { ColoredNotation } from './rules/Notation';
import { recordMessages as messages } from './messages';
import { keepsColumn } from './own-columns';
import { relicLooks } from './relic-looks';
import type { RecordSlots } from './slots';
import { ClassSteps } from './units/ClassSteps';
import { DeckBuilder } from './units/DeckBuilder';
import { UnitPreview } from './units/UnitPreview';

function looksOf(entry: Entry): { icon: Icon; color: string } | undefined {
  if (entry.kind === 'relics' && entry.value.abilities.length === 0) return relicLooks[entry.value.effect];
  if (entry.kind === 'constants') return { icon: Tune, color: '#5f7190' };
  if (entry.kind === 'statuses') return { icon: AutoAwesome, color: entry.value.helpful ? '#2f9a62' : '#9a4bc0' };
  if (entry.kind === 'classCombos') return { icon: Link, color: '#5568dd' };
  return entry.kind !== 'cards' && entry.table.columns.some(holdsRules) ? { icon: Bolt, color: '#b5791d' } : undefined;
}

function Meaning({ entry, ...looks }: { entry: Entry; icon: Icon; color: string }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const meaning = entry.kind === 'constants' ? verbatim(String(entry.value.value)) : meaningOf(workspace, entry);
  return (
    meaning && (
      <Plaque {...looks} title={nameOf(entry)}>
        {t(meaning)}
      </Plaque>
    )
  );
}

export const ruleSlots: RecordSlots = {
  preview(entry) {
    if (entry.kind === 'classes') return <ClassSteps entry={entry} />;
    if (entry.kind === 'units' || entry.kind === 'summons') return <UnitPreview entry={entry} />;
    const looks = looksOf(entry);
    return looks !== undefined && <Meaning entry={entry} {...looks} />;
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
