import Commit from '@mui/icons-material/Commit';
import { Box, Typography } from '@mui/material';
import { useMemo } from 'react';
import { gameDataOf } from '#shared/battle/data';
import { briefChange } from '#shared/lab/brief-change';
import { binsOf, combined } from '#shared/lab/histogram';
import { earlierMatchup, withAddition, withNewRecords } from '#shared/lab/matchup';
import { balanceText, studyMeasureNames } from '#shared/lab/messages';
import { pairOf, studyOf } from '#shared/lab/study';
import { comparisonOf, survivors } from '#shared/lab/summary';
import { studyMeasures, type Sums } from '#shared/lab/sums';
import { changesBehind } from '#shared/lab/version';
import { estimateInWords, verdictOf } from '#shared/lab/wording';
import { EmptyState } from '../../kit/EmptyState';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { useSession } from '../../session/session-state';
import { GitNotice } from '../changes/GitNotice';
import { CommitChoice } from './CommitChoice';
import { MatchupControls } from './Controls';
import { ChangeFigure, Headline, IntervalBar, largest, toneOf } from './Estimates';
import { HistogramChart } from './HistogramChart';
import { useLab } from './lab-state';
import { labMessages as messages } from './messages';
import { openSeed } from './open-seed';
import { Panel } from './Panel';
import { SeedList } from './SeedList';
import { StudyFrame } from './StudyFrame';
import { useMatchup } from './use-matchup';
import { useStudy, type StudyAnswer } from './use-study';
import { useVersion } from './use-version';

const mostListed = 6;

function useQuestion() {
  const { workspace, data, choice, added, matchup, method } = useMatchup();
  const version = useVersion();
  return useMemo(() => {
    if (!matchup || !version) return undefined;
    const earlier = earlierMatchup(version.workspace, workspace, choice);
    const old = withAddition(version.workspace, earlier, added);
    const then = gameDataOf(version.workspace);
    const before = { data: earlier ? then : withNewRecords(then, data), setup: (old ?? matchup).setup };
    const study = studyOf(method, pairOf(before, { data, setup: matchup.setup }));
    const edits = changesBehind(study, [old ?? matchup, matchup], version.workspace, workspace);
    const notes = earlier ? (earlier.note ? [earlier.note] : []) : [balanceText.notThere(version.name.en)];
    return { study, variants: [version.name, messages.now] as const, notes, edits, choice, added, workspace };
  }, [workspace, data, choice, matchup, method, added, version]);
}

function Result({ question, sums, isFinal }: StudyAnswer<NonNullable<ReturnType<typeof useQuestion>>>) {
  const [t, language] = [useTranslate(), useLanguage()];
  const { edits, variants, study, workspace } = question;
  const [before, after] = sums as [Sums, Sums];
  const comparison = comparisonOf(before, after, isFinal);
  const sides = (of: (side: Sums) => Sums['hpLeft']) => [
    { name: variants[0], tone: 'muted' as const, histogram: of(before) },
    { name: variants[1], tone: 'primary' as const, histogram: of(after) },
  ];
  const [flips, swings] = [after.changes.winRate, binsOf(after.changes.hpLeft)];
  const [best, worst] = [swings.findLast(({ value }) => value > 0), swings.find(({ value }) => value < 0)];
  const turned = [
    { name: messages.nowWon, bin: flips.get(1), detail: balanceText.battles(flips.get(1)?.count ?? 0) },
    { name: messages.nowLost, bin: flips.get(-1), detail: balanceText.battles(flips.get(-1)?.count ?? 0) },
    { name: messages.mostGained, bin: best, detail: messages.hpChange(best?.value ?? 0) },
    { name: messages.mostLost, bin: worst, detail: messages.hpChange(worst?.value ?? 0) },
  ].flatMap(({ bin, ...item }) =>
    bin ? [{ ...item, open: () => openSeed(question, study.policy, bin.seed, item.name) }] : [],
  );
  return (
    <>
      <Panel title={messages.since(variants[0])} hint={messages.sameSeeds} columns={12}>
        {edits.slice(0, mostListed).map((edit, index) => (
          <Typography key={index}>{briefChange(workspace, edit, language)}</Typography>
        ))}
        {edits.length > mostListed && (
          <Typography color="textSecondary">{t(messages.more(edits.length - mostListed))}</Typography>
        )}
        {edits.length === 0 && <Typography color="textSecondary">{t(messages.nothingChanged)}</Typography>}
        <Typography variant="h6" component="p" sx={{ mt: 0.5, '&::first-letter': { textTransform: 'uppercase' } }}>
          {t(verdictOf(comparison))}
        </Typography>
      </Panel>
      {studyMeasures.map((measure) => {
        const change = comparison.changes[measure];
        const reach = 1.15 * largest([change]) || 1;
        return (
          <Panel key={measure} title={studyMeasureNames[measure].title} columns={3}>
            <Headline>
              <Box component="span" sx={{ color: 'text.secondary', fontWeight: 400 }}>
                {estimateInWords(measure, comparison.before[measure], change)} →{' '}
              </Box>
              {estimateInWords(measure, comparison.after[measure], change)}
            </Headline>
            <Box
              sx={{
                my: 0.75,
                display: 'grid',
                gridTemplateColumns: '1fr 1fr',
                alignItems: 'center',
                '& small': { color: 'text.secondary' },
              }}
            >
              <span>
                <ChangeFigure
                  {...{ measure, change }}
                  before={comparison.before[measure]}
                  after={comparison.after[measure]}
                />
              </span>
              <IntervalBar estimate={change} least={-reach} most={reach} tone={toneOf(measure, change)} />
            </Box>
          </Panel>
        );
      })}
      <Panel title={messages.byTurns} columns={4}>
        <HistogramChart
          apart
          height={230}
          runs={after.runs}
          series={sides(({ turns }) => combined(Object.values(turns)))}
        />
      </Panel>
      <Panel title={messages.byHp} columns={5}>
        <HistogramChart apart height={230} runs={after.runs} series={sides(survivors)} />
      </Panel>
      <Panel title={messages.turned} hint={messages.opensSandbox} columns={3}>
        <SeedList items={turned} />
        {comparison.identical && <Typography color="textSecondary">{t(balanceText.identical)}</Typography>}
      </Panel>
    </>
  );
}

export function CompareTab() {
  const git = useSession((session) => session.git);
  const studying = useStudy(
    useQuestion(),
    useLab((lab) => lab.runs.compare),
  );
  if (git && git.status !== 'ready') return <GitNotice git={git} />;
  return (
    <StudyFrame
      tab="compare"
      studying={studying}
      controls={
        <>
          <CommitChoice />
          <MatchupControls />
        </>
      }
      empty={
        git && !git.head && <EmptyState icon={Commit} title={messages.noCommit} detail={messages.noCommitDetail} />
      }
    >
      {(answer) => <Result {...answer} />}
    </StudyFrame>
  );
}
