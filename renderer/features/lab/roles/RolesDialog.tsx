// The guided step from tables to a battle. Nothing is saved until it is applied, as one edit.
import {
  Box,
  Button,
  Checkbox,
  Dialog,
  DialogActions,
  DialogTitle,
  FormControlLabel,
  Tab,
  Tabs,
  Typography,
} from '@mui/material';
import { useDeferredValue, useMemo, useState } from 'react';
import { addFirstBattles, hardestEncounter, hasPlayingCards } from '#shared/battle/sandbox/first-battles';
import { roleKinds, type RoleKind, type TableRole } from '#shared/schema/table-role';
import { inSequence } from '#shared/workspace/commands/command';
import {
  addUsualStatuses,
  missingStatuses,
  rolesOf,
  setRoles,
  suggestedRole,
  suggestedRoles,
  withRoles,
  type Roles,
} from '#shared/workspace/commands/set-roles';
import { castableTables } from '#shared/workspace/roles/suggest';
import { entriesOf, nameOfId } from '#shared/workspace/workspace';
import { closeDialog } from '../../../kit/app-state';
import { Dropdown } from '../../../kit/Dropdown';
import { FailureAlert } from '../../../kit/FailureAlert';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { edit } from '../../../session/edit';
import { currentWorkspace, useWorkspace } from '../../../session/session-state';
import { openLab } from '../lab-state';
import { FirstBattles } from './FirstBattles';
import { roleMessages as messages, roleTabNames } from './messages';
import { PlayedList } from './PlayedList';
import { RoleEditor } from './RoleEditor';

const steps = [...roleKinds, 'battle'] as const;

export function RolesDialog({ first = 'cards' }: { first?: RoleKind }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const [isNew] = useState(() => Object.keys(rolesOf(workspace)).length === 0);
  const [roles, setDraft] = useState<Roles>(() => (isNew ? suggestedRoles(workspace) : rolesOf(workspace)));
  const [addsStatuses, setAddsStatuses] = useState(isNew);
  const [step, setStep] = useState<(typeof steps)[number]>(first);
  const [failure, setFailure] = useState<unknown>();
  const settled = useDeferredValue(roles);
  const after = useMemo(() => withRoles(workspace, settled, addsStatuses), [workspace, settled, addsStatuses]);

  const tables = castableTables(after);
  const tablesOf = (kind: RoleKind) => tables.filter(({ id }) => roles[id]?.as === kind);
  const next = steps
    .slice(steps.indexOf(step) + 1)
    .find((each) => each === 'battle' || each === 'units' || tablesOf(each).length > 0);
  const change = (id: string, role: TableRole): void => setDraft({ ...roles, [id]: role });
  const replace = (kind: RoleKind, old: string, id: string): void => {
    const others = Object.entries(roles).filter(([each]) => each !== old);
    setDraft(Object.fromEntries(id === '' ? others : [...others, [id, suggestedRole(after, id, kind)]]));
  };
  const tableChoice = (kind: RoleKind, id: string) => (
    <Dropdown
      label={id === '' && tablesOf(kind).length > 0 ? messages.addTable : messages.table}
      value={id}
      options={[
        { value: '', label: messages.none },
        ...tables.flatMap((table) =>
          table.id === id || !roles[table.id] ? { value: table.id, label: table.name } : [],
        ),
      ]}
      onChange={(chosen) => replace(kind, id, chosen)}
    />
  );
  const apply = (opensLab: boolean): void => {
    try {
      edit(
        inSequence(
          setRoles(roles),
          ...(addsStatuses ? [addUsualStatuses] : []),
          ...(isNew || opensLab ? [addFirstBattles] : []),
        ),
      );
      closeDialog();
      if (opensLab)
        openLab({ tab: 'battle', encounter: hardestEncounter(currentWorkspace()), deck: undefined, added: undefined });
    } catch (error) {
      setFailure(error);
    }
  };
  const usual = missingStatuses(workspace);

  return (
    <Dialog
      open
      fullWidth
      maxWidth="lg"
      onClose={(_, reason) => reason === 'escapeKeyDown' && closeDialog()}
      transitionDuration={100}
      slotProps={{ paper: { sx: { m: 2, height: 860, maxHeight: 'calc(100% - 32px)' } } }}
    >
      <DialogTitle sx={{ pb: 0 }}>{t(messages.title)}</DialogTitle>
      <Tabs
        value={step}
        onChange={(_, chosen: typeof step) => setStep(chosen)}
        sx={{ px: 2, flex: 'none', borderBottom: 1, borderColor: 'divider' }}
      >
        {steps.map((each, at) => (
          <Tab key={each} value={each} label={`${at + 1}. ${t(roleTabNames[each])}`} />
        ))}
      </Tabs>
      <Box key={step} sx={{ flex: 1, minHeight: 0, display: 'flex', borderBottom: 1, borderColor: 'divider' }}>
        <Box
          sx={{
            flex: 1,
            minWidth: 0,
            px: 3,
            py: 2.5,
            overflow: 'hidden auto',
            display: 'flex',
            flexDirection: 'column',
            gap: 1.75,
            '& > *': { flex: 'none' },
          }}
        >
          {step === 'battle' ? (
            <FirstBattles workspace={after} />
          ) : (
            <>
              {tablesOf(step).map((table) => {
                const role = roles[table.id];
                return (
                  <Box
                    key={table.id}
                    role="group"
                    aria-label={t(table.name)}
                    sx={{
                      pb: 2,
                      display: 'grid',
                      gridTemplateColumns: '100%',
                      gap: 1.75,
                      borderBottom: 1,
                      borderColor: 'divider',
                    }}
                  >
                    {tableChoice(step, table.id)}
                    {role && (
                      <RoleEditor
                        workspace={after}
                        table={table}
                        role={role}
                        onChange={(edited) => change(table.id, edited)}
                      />
                    )}
                  </Box>
                );
              })}
              {tableChoice(step, '')}
              {tablesOf(step).length === 0 && (
                <Typography color="textSecondary">{t(messages.noTable[step])}</Typography>
              )}
            </>
          )}
          {(step === 'statuses' || step === 'battle') && usual.length > 0 && (
            <FormControlLabel
              label={t(messages.usual(usual.map((id) => t(nameOfId(after, 'statuses', id))).join(', ')))}
              control={<Checkbox checked={addsStatuses} onChange={(_, isOn) => setAddsStatuses(isOn)} />}
            />
          )}
        </Box>
        {step !== 'battle' && tablesOf(step).length > 0 && (
          <Box
            sx={{
              width: '34%',
              display: 'flex',
              flexDirection: 'column',
              bgcolor: 'background.default',
              borderLeft: 1,
              borderColor: 'divider',
            }}
          >
            <PlayedList workspace={after} played={entriesOf(after, step).filter(({ standsFor }) => standsFor)} />
          </Box>
        )}
      </Box>
      {failure !== undefined && <FailureAlert failure={failure} />}
      <DialogActions>
        <Typography color="textSecondary" sx={{ flex: 1, pl: 1 }}>
          {isNew && Object.keys(roles).length > 0 && t(messages.suggested)}
        </Typography>
        <Button color="inherit" onClick={closeDialog}>
          {t(shellMessages.cancel)}
        </Button>
        {(!isNew || !next) && <Button onClick={() => apply(false)}>{t(messages.apply)}</Button>}
        <Button
          variant="contained"
          disabled={!next && !hasPlayingCards(after)}
          onClick={() => (next ? setStep(next) : apply(true))}
        >
          {t(next ? messages.next : messages.winRate)}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
