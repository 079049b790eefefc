import Cancel from '@mui/icons-material/Cancel';
import CheckCircle from '@mui/icons-material/CheckCircle';
import DataObject from '@mui/icons-material/DataObject';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import FactCheckOutlined from '@mui/icons-material/FactCheckOutlined';
import { Box, Button, Typography } from '@mui/material';
import { locate } from '#shared/base/json/read';
import { presetNames } from '#shared/battle/messages';
import { stepsOf } from '#shared/battle/run-scenario';
import { encounterText } from '#shared/battle/sandbox/messages';
import { acceptOutcome, deleteScenario } from '#shared/battle/sandbox/scenario-commands';
import { scenarioReports, type ScenarioReport } from '#shared/battle/sandbox/scenario-reports';
import { modeNames } from '#shared/schema/tables/encounters';
import { notify, openDialog } from '../../../kit/app-state';
import { EmptyState } from '../../../kit/EmptyState';
import { IconAction } from '../../../kit/IconAction';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { tryEdit, undo } from '../../../session/edit';
import { useUses } from '../../../session/game-parts';
import { currentWorkspace, useWorkspace } from '../../../session/session-state';
import { FileDialog } from '../../records/inspector/FileDialog';
import { openBattle } from '../battle/opening';
import { showSetupTab } from '../setup/setup-state';
import { scenarioMessages as messages } from './messages';

const mostTroubles = 4;

function openFile({ file, troubles }: ScenarioReport): void {
  const { fault, text = '' } = currentWorkspace().files.get(file) ?? {};
  openDialog(<FileDialog path={file} place={fault ?? locate(text, troubles[0]?.path ?? [])} />);
}

function remove({ file, name }: ScenarioReport): void {
  if (tryEdit(deleteScenario(file))) notify(messages.deleted(name), { label: shellMessages.undo, run: undo });
}

function Row({ report }: { report: ScenarioReport }) {
  const t = useTranslate();
  const { file, name, verdict, troubles, scenario } = report;
  const Mark = verdict === 'passed' ? CheckCircle : Cancel;
  const uses = useUses();
  const facts = scenario
    ? [
        ...(uses.has('grid') ? [modeNames[scenario.mode]] : []),
        ...(uses.has('shipped') ? [presetNames[scenario.preset]] : []),
        messages.steps(stepsOf(scenario).length),
      ]
    : [];
  const shown = troubles.slice(0, mostTroubles).map(({ message }) => message);
  if (troubles.length > mostTroubles) shown.push(messages.more(troubles.length - mostTroubles));
  return (
    <Box
      role="listitem"
      aria-label={name}
      sx={{ py: 1.5, display: 'flex', alignItems: 'start', gap: 1, borderTop: 1, borderColor: 'divider' }}
    >
      <Mark
        titleAccess={t(messages.verdicts[verdict])}
        color={verdict === 'passed' ? 'success' : 'error'}
        sx={{ fontSize: 22, m: 0.5 }}
      />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography sx={{ fontWeight: 620, fontSize: 14 }}>{name}</Typography>
        <Typography variant="body2" color="textSecondary">
          {[...facts.map(t), file].join(' · ')}
        </Typography>
        {shown.map((message, index) => (
          <Typography key={index} color="error" sx={{ mt: 0.5 }}>
            {t(message)}
          </Typography>
        ))}
      </Box>
      {verdict === 'failed' && (
        <Button variant="outlined" onClick={() => tryEdit(acceptOutcome(file))}>
          {t(encounterText.acceptOutcome)}
        </Button>
      )}
      {scenario && <Button onClick={() => openBattle({ is: 'scenario', file })}>{t(messages.open)}</Button>}
      <IconAction icon={DataObject} label={messages.openFile} onClick={() => openFile(report)} />
      <IconAction icon={DeleteOutlined} label={messages.delete} onClick={() => remove(report)} />
    </Box>
  );
}

export function ScenarioList() {
  const t = useTranslate();
  const reports = scenarioReports(useWorkspace());
  if (reports.length === 0)
    return (
      <EmptyState icon={FactCheckOutlined} title={messages.none} detail={messages.noneDetail}>
        <Button variant="contained" onClick={() => showSetupTab('setup')}>
          {t(messages.toBattle)}
        </Button>
      </EmptyState>
    );
  return (
    <Box sx={{ flex: 1, minHeight: 0, overflowY: 'auto' }}>
      <Box sx={{ maxWidth: 1000, mx: 'auto', p: 3 }}>
        <Typography variant="h6" component="h1" sx={{ mb: 1.5 }}>
          {t(messages.summary(reports.filter(({ verdict }) => verdict === 'passed').length, reports.length))}
        </Typography>
        <div role="list">
          {reports.map((report) => (
            <Row key={report.file} report={report} />
          ))}
        </div>
      </Box>
    </Box>
  );
}
