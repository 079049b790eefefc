import Edit from '@mui/icons-material/Edit';
import { Box, ListItemButton, Typography } from '@mui/material';
import type { Text } from '#shared/base/text';
import { draftedEncounter } from '#shared/battle/sandbox/setup-draft';
import { builtIn } from '#shared/schema/built-in';
import { encounterColumns, modeNames, tierNames, tiers, type Encounter } from '#shared/schema/tables/encounters';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, findEntry } from '#shared/workspace/workspace';
import { Segments } from '../../../kit/Segments';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { Portrait } from '../look/Portrait';
import { setupMessages as messages } from './messages';
import { chooseEncounter, useSetup } from './setup-state';

const mostFaces = 6;

export function EncounterList({ chosen }: { chosen: string }) {
  const t = useTranslate();
  const mode = useSetup((state) => state.mode);
  const drafts = useSetup((state) => state.drafts);
  const workspace = useWorkspace();
  const encounters = entriesOf(workspace, 'encounters').filter(({ value }) => value.mode === mode);
  const unsaved = drafts.filter(({ key, edited }) => edited.mode === mode && !findEntry(workspace, 'encounters', key));
  const row = (key: string, name: Text, plain: Encounter) => {
    const drafted = drafts.some((draft) => draft.key === key) ? draftedEncounter(workspace, key, drafts) : undefined;
    return (
      <ListItemButton
        key={key}
        selected={key === chosen}
        aria-pressed={key === chosen}
        onClick={() => key === chosen || chooseEncounter(mode, key)}
        sx={{ display: 'block', px: 1, py: 0.9, borderRadius: 1.5 }}
      >
        <Box sx={{ mb: 0.75, display: 'flex', alignItems: 'center', justifyContent: 'space-between', gap: 0.5 }}>
          <Typography noWrap sx={{ fontWeight: 620 }}>
            {t(name)}
          </Typography>
          {drafted?.isEdited && <Edit color="warning" titleAccess={t(messages.edited)} sx={{ fontSize: 14 }} />}
        </Box>
        <Box sx={{ display: 'flex', gap: 0.9, pl: 0.25, '& .portrait': { boxShadow: '0 0 0 1.5px var(--rim)' } }}>
          {(drafted?.encounter ?? plain).enemies.slice(0, mostFaces).map(({ unit }, index) => (
            <Portrait key={index} unit={unit} side="enemy" size={22} />
          ))}
        </Box>
      </ListItemButton>
    );
  };
  const groups = tiers
    .map((tier) => ({ tier, entries: encounters.filter(({ value }) => value.tier === tier) }))
    .filter(({ entries }) => entries.length > 0);
  return (
    <Box
      component="section"
      aria-label={t(builtIn.encounters.name)}
      sx={{
        width: 'clamp(190px, 16vw, 280px)',
        flex: 'none',
        p: 1.25,
        overflowY: 'auto',
        borderRight: 1,
        borderColor: 'divider',
      }}
    >
      {workspace.schema.uses.has('grid') && (
        <Segments
          fullWidth
          label={encounterColumns.mode.name}
          value={mode}
          choices={modeNames}
          onChange={(next) => useSetup.setState({ mode: next, selected: undefined })}
        />
      )}
      {unsaved.length > 0 && (
        <Box sx={{ pt: 1 }}>{unsaved.map(({ key, edited }) => row(key, messages.custom, edited))}</Box>
      )}
      {groups.length === 0 && (
        <Typography color="textSecondary" sx={{ p: 1, pt: 2 }}>
          {t(messages.noEncounters)}
        </Typography>
      )}
      {groups.map(({ tier, entries }) => (
        <div key={tier}>
          <Typography variant="subtitle2" component="h2" color="textSecondary" sx={{ px: 1, pt: 1.75, pb: 0.5 }}>
            {t(tierNames[tier])}
          </Typography>
          {entries.map((entry) => row(entry.key, nameOf(entry), entry.value))}
        </div>
      ))}
    </Box>
  );
}
