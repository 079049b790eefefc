import FileDownloadOutlined from '@mui/icons-material/FileDownloadOutlined';
import PlayArrow from '@mui/icons-material/PlayArrow';
import Stop from '@mui/icons-material/Stop';
import { Alert, Box, Button, LinearProgress, Skeleton, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { presetNames } from '#shared/battle/messages';
import { csvOf } from '#shared/lab/csv';
import { sampleCountOf } from '#shared/lab/histogram';
import { balanceText, simulateText } from '#shared/lab/messages';
import { allCautions } from '#shared/lab/sums';
import { cautionTexts } from '#shared/lab/wording';
import { nameOfId } from '#shared/workspace/workspace';
import { saveFile } from '../../kit/files';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { usesPart } from '../../session/game-parts';
import { useSavedWorkspace } from '../../session/session-state';
import { MethodControls } from './Controls';
import { useLab, type StudyTab } from './lab-state';
import { labMessages as messages } from './messages';
import { PanelArea, Panels } from './Panel';
import type { StudyAnswer, StudyQuestion, StudyState } from './use-study';

/** `variants` names the arms, for the export. */
export type NamedQuestion = StudyQuestion & { variants: readonly Text[]; notes?: readonly Text[] };

interface Props<Asked extends NamedQuestion> {
  tab: StudyTab;
  studying: StudyState<Asked>;
  controls?: ReactNode;
  /** Stays above the result, even while there is none. */
  header?: ReactNode;
  /** Shown where there is no question to ask. */
  empty?: ReactNode;
  children(answer: StudyAnswer<Asked>): ReactNode;
}

function Cautions({ answer: { sums, question } }: { answer: StudyAnswer<NamedQuestion> }) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const stopped = sums.reduce((total, { turns }) => total + sampleCountOf(turns.stopped), 0);
  const cautions = [
    ...(question.notes ?? []),
    ...cautionTexts(allCautions(sums.map((each) => each.cautions)), (kind, id) => nameOfId(workspace, kind, id)),
    ...(stopped > 0 ? [balanceText.stopped(stopped)] : []),
  ];
  return (
    cautions.length > 0 && (
      <Alert severity="warning" role="note" sx={{ py: 0 }}>
        {cautions.map((caution) => (
          <div key={caution.en}>{t(caution)}</div>
        ))}
      </Alert>
    )
  );
}

/** What every study has around it: its controls, its progress, its cautions and its method. */
export function StudyFrame<Asked extends NamedQuestion>({
  tab,
  studying,
  controls,
  header,
  empty,
  children,
}: Props<Asked>) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const { preset, policy, seed } = useLab();
  const { simulation, answer, done, runs, isPaused, isStale, failure, retry } = studying;
  const isOver = !simulation || done === runs || !!failure;
  const exportCsv = (): void => {
    if (!answer) return;
    const { study, variants } = answer.question;
    const csv = csvOf(study, answer.sums, variants.map(t), (kind, id) => t(nameOfId(workspace, kind, id)));
    saveFile(`balance-${tab}.csv`, csv, 'text/csv');
  };
  return (
    <>
      <Box
        sx={{
          flex: 'none',
          px: 2,
          pt: 1.75,
          pb: 1.25,
          display: 'flex',
          flexWrap: 'wrap',
          alignItems: 'center',
          gap: '12px 8px',
        }}
      >
        {controls}
        <MethodControls tab={tab} />
        <Box sx={{ ml: 'auto', display: 'flex', gap: 0.5 }}>
          <Button
            disabled={isOver}
            startIcon={isPaused ? <PlayArrow /> : <Stop />}
            onClick={() => simulation?.setPaused(!isPaused)}
          >
            {t(isPaused ? messages.resume : messages.stop)}
          </Button>
          <Button
            disabled={isStale}
            aria-label={t(messages.exportCsv)}
            startIcon={<FileDownloadOutlined />}
            onClick={exportCsv}
          >
            CSV
          </Button>
        </Box>
      </Box>
      <LinearProgress
        variant="determinate"
        value={(100 * done) / runs}
        aria-label={t(messages.progress)}
        sx={{
          flex: 'none',
          height: 2,
          bgcolor: 'divider',
          '& > span': { opacity: isOver ? 0 : 1, transitionDuration: '0.2s' },
        }}
      />
      <PanelArea>
        {header}
        {failure && (
          <Alert
            severity="error"
            action={
              <Button color="inherit" onClick={retry}>
                {t(shellMessages.tryAgain)}
              </Button>
            }
          >
            {t(failure)}
          </Alert>
        )}
        {answer && <Cautions answer={answer} />}
        {answer && (
          <Panels aria-busy={!isOver && !isPaused} inert={isStale} style={{ opacity: isStale ? 0.5 : 1 }}>
            {children(answer)}
          </Panels>
        )}
        {!answer && !failure && (simulation ? <Skeleton variant="rounded" height={96} animation={false} /> : empty)}
      </PanelArea>
      {simulation && (
        <Typography
          noWrap
          variant="caption"
          color="textSecondary"
          sx={{ flex: 'none', px: 2, py: 0.5, borderTop: 1, borderColor: 'divider' }}
        >
          <b>{t(messages.played(done, runs, tab === 'runs', simulation.progress.sums.length > 1))}</b>
          {` · ${t(balanceText.method(usesPart('shipped') ? presetNames[preset] : undefined, policy, seed))} · ${t(simulateText.intervals)}`}
        </Typography>
      )}
    </>
  );
}
