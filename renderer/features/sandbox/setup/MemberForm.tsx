import Add from '@mui/icons-material/Add';
import { Box, Button, Chip } from '@mui/material';
import { useState } from 'react';
import { limits } from '#shared/base/limits';
import { commonColumns } from '#shared/schema/tables/role';
import { unitColumns } from '#shared/schema/tables/units';
import type { LineupMember } from '#shared/schema/types/lineup';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, findEntry, nameOfId, type Workspace } from '#shared/workspace/workspace';
import { openDialog } from '../../../kit/app-state';
import { Dropdown, type DropdownOption } from '../../../kit/Dropdown';
import { FormDialog } from '../../../kit/FormDialog';
import { MenuButton } from '../../../kit/MenuButton';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { recordOptions } from '../../records/inspector/record-options';
import { NewRecordDialog } from '../../records/NewRecordDialog';
import { DeckEditor } from '../../records/units/DeckBuilder';
import { setupMessages as messages } from './messages';
import { WholeInput } from './WholeInput';

/** No id has a slash. */
const editedDeck = '/edited';

/** The unit's own deck, as the empty value, and the ready decks that it can take. */
export const deckOptions = (workspace: Workspace, unit: string, chosen?: string): DropdownOption[] => [
  { value: '', label: messages.ownDeck },
  ...entriesOf(workspace, 'decks')
    .filter(({ id, value }) => id === chosen || (value.hero ?? unit) === unit)
    .map((entry) => ({ value: entry.id, label: nameOf(entry) })),
];

interface Props {
  member: LineupMember;
  onChange(patch: Partial<LineupMember>): void;
}

function DeckDialog({ member: { unit, readyDeck, deck: own }, onChange }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const source = findEntry(workspace, 'decks', readyDeck ?? '') ?? findEntry(workspace, 'units', unit);
  const [deck, setDeck] = useState(own ?? source?.value.deck ?? []);
  const keep = (): void => onChange({ deck, readyDeck: undefined });
  const askForName = (): void => {
    keep();
    const onSaved = (id: string): void => onChange({ deck: undefined, readyDeck: id });
    openDialog(
      <NewRecordDialog title={messages.saveDeck} kind="decks" values={{ hero: unit, deck }} onSaved={onSaved} />,
    );
  };
  return (
    <FormDialog title={messages.deckOf(nameOfId(workspace, 'units', unit))} action={messages.done} onSubmit={keep}>
      <DeckEditor deck={deck} unit={unit} onChange={setDeck} />
      <Button variant="outlined" onClick={askForName}>
        {t(messages.saveDeck)}
      </Button>
    </FormDialog>
  );
}

function Items({ of, member, onChange }: Props & { of: 'relics' | 'potions' }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const [kind, held] = [of === 'relics' ? of : 'battlePotions', member[of] ?? []] as const;
  const hold = (next: string[]): void => onChange({ [of]: next.length > 0 ? next : undefined });
  const additions = recordOptions(workspace, kind).map(({ value, label }) => ({
    label,
    run: () => hold([...held, value]),
  }));
  return (
    <>
      <MenuButton
        label={messages.addItem[of]}
        startIcon={<Add />}
        disabled={additions.length === 0}
        items={additions}
      />
      {held.map((id, index) => (
        <Chip key={index} label={t(nameOfId(workspace, kind, id))} onDelete={() => hold(held.toSpliced(index, 1))} />
      ))}
    </>
  );
}

export function MemberForm({ member, hasDeck, hasItems, onChange }: Props & { hasDeck: boolean; hasItems: boolean }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { unit, hp, deck, readyDeck } = member;
  const usualHp = findEntry(workspace, 'units', unit)?.value.hp ?? 1;
  return (
    <Box sx={{ p: 1, pt: 1.25, display: 'flex', flexDirection: 'column', gap: 0.75 }}>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <WholeInput
          label={unitColumns.hp.name}
          value={hp ?? usualHp}
          width={66}
          least={1}
          most={limits.magnitude}
          onChange={(next) => onChange({ hp: next === usualHp ? undefined : next })}
        />
        {hasDeck && (
          <Dropdown
            label={commonColumns.deck.name}
            value={deck ? editedDeck : (readyDeck ?? '')}
            options={[
              ...deckOptions(workspace, unit, readyDeck),
              ...(deck ? [{ value: editedDeck, label: messages.editedDeck }] : []),
            ]}
            onChange={(chosen) => onChange({ deck: undefined, readyDeck: chosen || undefined })}
          />
        )}
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 0.5 }}>
        {hasDeck && (
          <Button onClick={() => openDialog(<DeckDialog member={member} onChange={onChange} />)}>
            {t(messages.editDeck)}
          </Button>
        )}
        {hasItems && workspace.schema.uses.has('relics') && <Items of="relics" {...{ member, onChange }} />}
        {hasItems && entriesOf(workspace, 'battlePotions').length > 0 && (
          <Items of="potions" {...{ member, onChange }} />
        )}
      </Box>
    </Box>
  );
}
