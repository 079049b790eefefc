import CheckCircleOutlined from '@mui/icons-material/CheckCircleOutlined';
import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import SearchOff from '@mui/icons-material/SearchOff';
import VisibilityOffOutlined from '@mui/icons-material/VisibilityOffOutlined';
import { Box, Button, TextField } from '@mui/material';
import { useMemo } from 'react';
import { create } from 'zustand';
import { writeAudit } from '#shared/checks/audit';
import { groupsOf } from '#shared/checks/groups';
import { auditText, checkNames, type CheckName } from '#shared/checks/messages';
import type { Severity } from '#shared/checks/problem';
import { EmptyState } from '../../../kit/EmptyState';
import { saveFile } from '../../../kit/files';
import { Segments } from '../../../kit/Segments';
import { useLanguage, useTranslate } from '../../../kit/use-language';
import { useDismissed } from '../../../session/derived';
import { useAllProblems } from '../../../session/other-problems';
import { savedWorkspace, useSession } from '../../../session/session-state';
import { recordMessages } from '../../records/messages';
import { findingMessages as messages, severityNames } from '../../records/problems/messages';
import { CheckList } from './CheckList';
import { FindingList, type Listed } from './FindingList';

interface View {
  chosen: string;
  severity: Severity | 'any';
  search: string;
}

const start: View = { chosen: 'all', severity: 'any', search: '' };
/** It lasts through a visit to a finding's record. */
const useView = create<View>(() => start);
useSession.subscribe(({ root }, before) => root === before.root || useView.setState(start, true));

const names: Partial<Record<string, CheckName>> = checkNames;

function Nothing({ chosen, isFiltered }: { chosen: string; isFiltered: boolean }) {
  const t = useTranslate();
  if (isFiltered)
    return (
      <EmptyState icon={SearchOff} title={messages.noMatch}>
        <Button onClick={() => useView.setState({ search: '', severity: 'any' })}>
          {t(recordMessages.clearFilters)}
        </Button>
      </EmptyState>
    );
  if (chosen === 'dismissed')
    return <EmptyState icon={VisibilityOffOutlined} title={messages.noneDismissed} detail={messages.reasonHelp} />;
  return (
    <EmptyState icon={CheckCircleOutlined} title={messages.none} detail={names[chosen]?.explanation ?? messages.live} />
  );
}

export function FindingsTab() {
  const [t, language] = [useTranslate(), useLanguage()];
  const [open, dismissed] = [useAllProblems(), useDismissed()];
  const { chosen, severity, search } = useView();
  const groups = useMemo(() => groupsOf(open), [open]);
  const listed: readonly Listed[] | undefined =
    chosen === 'all' ? open : chosen === 'dismissed' ? dismissed : groups.find(({ rule }) => rule === chosen)?.problems;
  const shown = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    const matches = ({ message, file, severity: own }: Listed): boolean =>
      (severity === 'any' || own === severity) &&
      (wanted === '' || `${message[language]}\n${file}`.toLowerCase().includes(wanted));
    return groupsOf(listed?.filter(matches) ?? []);
  }, [listed, severity, search, language]);

  const saveAudit = (): void =>
    saveFile('design-audit.md', writeAudit(savedWorkspace(), { open, dismissed }, language), 'text/markdown');
  return (
    <Box sx={{ flex: 1, minHeight: 0, display: 'flex' }}>
      <CheckList
        groups={groups}
        dismissedCount={dismissed.length}
        chosen={chosen}
        onChoose={(next) => useView.setState({ chosen: next })}
      />
      <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
        <Box
          sx={{
            px: 2.5,
            py: 1.25,
            display: 'flex',
            alignItems: 'center',
            gap: 1.5,
            borderBottom: 1,
            borderColor: 'divider',
          }}
        >
          <TextField
            type="search"
            placeholder={t(messages.search)}
            value={search}
            onChange={({ target }) => useView.setState({ search: target.value })}
            slotProps={{ htmlInput: { 'aria-label': t(messages.search) } }}
            sx={{ maxWidth: 260 }}
          />
          <Segments
            label={auditText.severity}
            value={severity}
            choices={{ any: messages.anySeverity, ...severityNames }}
            onChange={(next) => useView.setState({ severity: next })}
          />
          <Button startIcon={<FileDownloadOutlined />} onClick={saveAudit} sx={{ ml: 'auto', flex: 'none' }}>
            {t(messages.exportAudit)}
          </Button>
        </Box>
        {shown.length > 0 ? (
          <FindingList key={chosen} groups={shown} />
        ) : (
          <Nothing chosen={chosen} isFiltered={!!listed?.length} />
        )}
      </Box>
    </Box>
  );
}
