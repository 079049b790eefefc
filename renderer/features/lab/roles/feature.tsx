// Tables that play as cards, units, statuses or relics, on the screens of records.
import { Alert, Box, Typography } from '@mui/material';
import { useMemo } from 'react';
import type { Table } from '#shared/schema/table';
import type { RoleKind } from '#shared/schema/table-role';
import type { Entry } from '#shared/workspace/entry';
import { castableTables, likelyTables } from '#shared/workspace/roles/suggest';
import { entriesOf, playedAs, storedTables } from '#shared/workspace/workspace';
import { inBackground, openDialog } from '../../../kit/app-state';
import { Banner } from '../../../kit/Banner';
import { enterPendingText } from '../../../kit/focus';
import { whenConnected } from '../../../kit/host/connection';
import { useTranslate } from '../../../kit/use-language';
import type { Feature } from '../../../session/feature';
import { useWorkspace } from '../../../session/session-state';
import { CardPreview } from '../../records/cards/CardPreview';
import type { RecordSlots } from '../../records/slots';
import { roleMessages as messages } from './messages';
import { doingOf, playingCount } from './PlayedList';

function setUpBattles(first?: RoleKind): void {
  enterPendingText();
  inBackground(
    whenConnected(() => import('./RolesDialog')).then(({ RolesDialog }) => openDialog(<RolesDialog first={first} />)),
  );
}

function RoleBanner({ table: { id, plays } }: { table: Table }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { schema } = workspace;
  // By the schema alone, or every edit would look through the tables again.
  const seemsCards = useMemo(
    () =>
      schema.tables.every((each) => !each.plays) &&
      !schema.uses.has('battles') &&
      likelyTables(storedTables(workspace), id).cards.length > 0,
    // oxlint-disable-next-line exhaustive-deps
    [schema, id],
  );
  if (!plays && !seemsCards) return null;
  const played = plays && entriesOf(workspace, plays.as).filter(({ standsFor }) => standsFor?.kind === id);
  return (
    <Banner severity="info" actions={[{ label: messages.command, run: () => setUpBattles(plays?.as) }]}>
      {t(played ? playingCount(played) : messages.invite)}
    </Banner>
  );
}

function PlayedPreview({ row }: { row: Entry }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const played = playedAs(workspace, row);
  if (!played) return null;
  return (
    <Box sx={{ display: 'grid', gap: 1 }}>
      {played.kind === 'cards' ? (
        <CardPreview card={played} />
      ) : (
        <Typography>{t(doingOf(workspace, played))}</Typography>
      )}
      {played.whyIdle && (
        <Alert severity="warning" sx={{ py: 0 }}>
          {t(messages.notYet)}. {t(played.whyIdle)}
        </Alert>
      )}
    </Box>
  );
}

export const rolesFeature: Feature & RecordSlots = {
  commands: (workspace) =>
    castableTables(workspace).length > 0 ? [{ label: messages.command, run: () => setUpBattles() }] : [],
  tableActions: ({ role, plays }) => (role ? [] : [{ label: messages.command, run: () => setUpBattles(plays?.as) }]),
  belowTable: (table) => !table.role && <RoleBanner table={table} />,
  preview: (entry) => entry.table.plays !== undefined && <PlayedPreview row={entry} />,
};
