import Add from '@mui/icons-material/Add';
import Close from '@mui/icons-material/Close';
import { Box, ButtonBase, Typography } from '@mui/material';
import { sideOf, withMember, type Lineup } from '#shared/battle/sandbox/arena';
import { encounterColumns } from '#shared/schema/tables/encounters';
import { unitColumns } from '#shared/schema/tables/units';
import type { LineupMember } from '#shared/schema/types/lineup';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, findEntry, nameOfId } from '#shared/workspace/workspace';
import { IconAction } from '../../../kit/IconAction';
import { MenuButton } from '../../../kit/MenuButton';
import { Section } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { Portrait } from '../look/Portrait';
import { MemberForm } from './MemberForm';
import { setupMessages as messages } from './messages';
import { useSetup, type ShownEncounter } from './setup-state';

function Summary({ member: { unit, hp, deck, readyDeck, relics = [] } }: { member: LineupMember }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const parts = [
    `${t(unitColumns.hp.name)} ${hp ?? findEntry(workspace, 'units', unit)?.value.hp ?? '?'}`,
    ...(deck ? [t(messages.editedDeck)] : readyDeck ? [t(nameOfId(workspace, 'decks', readyDeck))] : []),
    ...relics.map((id) => t(nameOfId(workspace, 'relics', id))),
  ];
  return (
    <Box sx={{ minWidth: 0, textAlign: 'left' }}>
      <Typography noWrap sx={{ fontWeight: 620 }}>
        {t(nameOfId(workspace, 'units', unit))}
      </Typography>
      <Typography noWrap variant="body2" color="textSecondary">
        {parts.join(' · ')}
      </Typography>
    </Box>
  );
}

export function LineupPanel({ shown: { encounter, edit }, lineup }: { shown: ShownEncounter; lineup: Lineup }) {
  const workspace = useWorkspace();
  const selected = useSetup((state) => state.selected);
  const [members, side] = [encounter[lineup], sideOf[lineup]];
  const setMembers = (next: LineupMember[]): void => edit({ ...encounter, [lineup]: next });
  const units = entriesOf(workspace, 'units').filter(({ id, key }) => id === key);
  const own = units.filter(({ value }) => value.side === side);
  const additions = [...own, ...units.filter(({ value }) => value.side !== side)].map((unit) => ({
    label: nameOf(unit),
    endsGroup: unit === own.at(-1),
    run: () => setMembers([...members, { unit: unit.id }]),
  }));
  return (
    <Section title={encounterColumns[lineup].name}>
      {members.map((member, index) => {
        const seat = { lineup, index };
        const isOpen = selected?.lineup === lineup && selected.index === index;
        return (
          <Box key={index} sx={{ mx: -1, borderRadius: 1.5, bgcolor: isOpen ? 'action.hover' : undefined }}>
            <Box sx={{ pr: 0.5, display: 'flex', alignItems: 'center' }}>
              <ButtonBase
                aria-expanded={isOpen}
                onClick={() => useSetup.setState({ selected: isOpen ? undefined : seat })}
                sx={{
                  flex: 1,
                  minWidth: 0,
                  px: 1,
                  py: 0.6,
                  gap: 1.5,
                  justifyContent: 'flex-start',
                  font: 'inherit',
                  borderRadius: 1.5,
                  '&:hover': { bgcolor: isOpen ? undefined : 'action.hover' },
                }}
              >
                <Portrait unit={member.unit} side={side} size={32} />
                <Summary member={member} />
              </ButtonBase>
              <IconAction
                icon={Close}
                label={messages.remove(nameOfId(workspace, 'units', member.unit))}
                onClick={() => {
                  useSetup.setState({ selected: undefined });
                  setMembers(members.toSpliced(index, 1));
                }}
              />
            </Box>
            {isOpen && (
              <MemberForm
                member={member}
                hasDeck={encounter.mode === 'grid' || lineup === 'party'}
                hasItems={lineup === 'party'}
                onChange={(patch) => edit(withMember(encounter, seat, patch))}
              />
            )}
          </Box>
        );
      })}
      <MenuButton label={messages.add[lineup]} startIcon={<Add />} items={additions} sx={{ mt: 0.5 }} />
    </Section>
  );
}
