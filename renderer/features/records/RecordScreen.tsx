// Every screen of records: a table in the middle, Problems below it, and the inspector on the right.
import ErrorOutlined from '@mui/icons-material/ErrorOutlined';
import InboxOutlined from '@mui/icons-material/InboxOutlined';
import SearchOff from '@mui/icons-material/SearchOff';
import { Box, Button, CircularProgress, Tab, Tabs, Typography } from '@mui/material';
import { useRef } from 'react';
import { useShallow } from 'zustand/react/shallow';
import type { Kind } from '#shared/schema/kind';
import { sharedFileOf } from '#shared/schema/table';
import type { ParsedFile } from '#shared/storage/parse-file';
import { commandMessages } from '#shared/workspace/messages';
import { entriesOf, tableOf } from '#shared/workspace/workspace';
import { openDialog, useApp } from '../../kit/app-state';
import { EmptyState } from '../../kit/EmptyState';
import { useTranslate } from '../../kit/use-language';
import { useWidth } from '../../kit/use-width';
import { editMessages } from '../../session/messages';
import { kindsOnScreen, showKind, useNavigation, useView, type RecordScreenName } from '../../session/navigation';
import { useIsArriving, useSession } from '../../session/session-state';
import { Gallery } from './cards/Gallery';
import { clearFilters } from './facets';
import { FilterBar } from './Filters';
import { Grid } from './grid/Grid';
import type { GridModel } from './grid/grid-model';
import { Inspector } from './inspector/Inspector';
import { FileDialog } from './inspector/FileDialog';
import { recordMessages as messages } from './messages';
import { ProblemsPanel } from './problems/ProblemsPanel';
import { recordSlots } from './slots';
import { Toolbar } from './Toolbar';
import { useGridModel } from './use-grid-model';

function NoRows({ model: { kind, table, reading } }: { model: GridModel }) {
  const t = useTranslate();
  const { gallery } = useView(kind);
  if (entriesOf(reading.workspace, kind).length === 0) {
    return (
      recordSlots.first((slots) => slots.emptyTable?.(table)) ?? (
        <EmptyState
          icon={InboxOutlined}
          title={messages.noneYet(table)}
          detail={gallery ? undefined : messages.noneYetDetail}
        />
      )
    );
  }
  return (
    <EmptyState icon={SearchOff} title={messages.nothingMatches}>
      <Button onClick={() => clearFilters(kind)}>{t(messages.clearFilters)}</Button>
    </EmptyState>
  );
}

/** Without its file a table is empty, or shows defaults, and neither is the truth. */
function BrokenFile({ file: { path, fault } }: { file: ParsedFile }) {
  const t = useTranslate();
  return (
    <EmptyState
      icon={ErrorOutlined}
      title={messages.unreadable(path)}
      detail={fault && commandMessages.onLine(fault.line, fault.message)}
    >
      <Button variant="contained" onClick={() => fault && openDialog(<FileDialog path={path} place={fault} />)}>
        {t(messages.openFile)}
      </Button>
    </EmptyState>
  );
}

/** In the toolbar's place, whose count and buttons are about the whole table. */
function StillReading({ model }: { model: GridModel }) {
  const t = useTranslate();
  return (
    <Box role="status" sx={{ height: 48, px: 1.5, display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <Typography variant="h6" component="h1" sx={{ flex: 'none' }}>
        {t(model.table.name)}
      </Typography>
      <CircularProgress aria-hidden disableShrink size={14} sx={{ flex: 'none' }} />
      <Typography noWrap color="textSecondary">
        {t(editMessages.arriving)}
      </Typography>
    </Box>
  );
}

function InspectorRoom() {
  const width = useApp((app) => app.settings.inspectorWidth);
  return <Box sx={{ width, flex: 'none', maxWidth: '55%', borderLeft: 1, borderColor: 'divider' }} />;
}

export function Records({ kind, siblings }: { kind: Kind; siblings: readonly Kind[] }) {
  const t = useTranslate();
  const middle = useRef<HTMLDivElement>(null);
  const model = useGridModel(kind, useWidth(middle));

  const { gallery } = useView(kind);
  const file = model.reading.workspace.files.get(sharedFileOf(model.table) ?? '');
  const isArriving = useIsArriving();
  const noRows = model.rows.length === 0 && !isArriving && <NoRows model={model} />;
  return (
    <>
      <Box ref={middle} sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
        {siblings.length > 1 && (
          <Tabs
            value={kind}
            variant="scrollable"
            scrollButtons={false}
            onChange={(_, chosen: Kind) => showKind(chosen)}
            sx={{ flex: 'none', borderBottom: 1, borderColor: 'divider' }}
          >
            {siblings.map((sibling) => (
              <Tab key={sibling} value={sibling} label={t(tableOf(model.reading.workspace, sibling).name)} />
            ))}
          </Tabs>
        )}
        {file?.fault ? (
          <BrokenFile file={file} />
        ) : (
          <>
            <Box sx={{ flex: 'none', borderBottom: 1, borderColor: 'divider' }}>
              {isArriving ? <StillReading model={model} /> : <Toolbar model={model} />}
              <FilterBar kind={kind} />
            </Box>
            {gallery ? noRows || <Gallery model={model} /> : <Grid model={model}>{noRows}</Grid>}
          </>
        )}
        {!isArriving && recordSlots.draw((slots) => slots.belowTable?.(model.table))}
        {!isArriving && <ProblemsPanel />}
      </Box>
      {isArriving ? <InspectorRoom /> : <Inspector entry={file?.fault ? undefined : model.rows[model.active.row]} />}
    </>
  );
}

export function RecordScreen({ screen }: { screen: RecordScreenName }) {
  const chosen = useNavigation((state) => state.kindOnScreen[screen]);
  const kinds = useSession(useShallow(({ workspace }) => kindsOnScreen(workspace, screen)));
  const kind = kinds.find((each) => each === chosen) ?? kinds[0];
  return kind && <Records key={kind} kind={kind} siblings={kinds} />;
}
