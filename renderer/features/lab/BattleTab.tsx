import { useMemo } from 'react';
import { joinTexts } from '#shared/base/text';
import { studyMeasureNames, outlierWords } from '#shared/lab/messages';
import { studyOf } from '#shared/lab/study';
import { studyFiguresOf, outliersOf, survivors } from '#shared/lab/summary';
import { endings, studyMeasures, type Sums } from '#shared/lab/sums';
import { CardTable, EnemyCardTable, TriggerTable } from './BattleTables';
import { MatchupControls } from './Controls';
import { endingTones, Figure, Headline } from './Estimates';
import { HistogramChart } from './HistogramChart';
import { useLab } from './lab-state';
import { Lineups } from './Lineups';
import { endingNames, labMessages as messages, measureHints } from './messages';
import { openSeed } from './open-seed';
import { Panel, Panels } from './Panel';
import { SeedList } from './SeedList';
import { StudyFrame } from './StudyFrame';
import { useMatchup } from './use-matchup';
import { useStudy } from './use-study';

export function BattleTab() {
  const { data, choice, added, matchup, method } = useMatchup();
  const question = useMemo(
    () =>
      matchup && {
        study: studyOf(method, [{ data, setup: matchup.setup, detailed: true }]),
        variants: [matchup.title],
        choice,
        added,
      },
    [data, choice, added, matchup, method],
  );
  const studying = useStudy(
    question,
    useLab((lab) => lab.runs.battle),
  );
  return (
    <StudyFrame
      tab="battle"
      studying={studying}
      controls={<MatchupControls />}
      header={matchup && <Lineups matchup={matchup} />}
    >
      {(answer) => {
        const sums = answer.sums[0] as Sums;
        const figures = studyFiguresOf(sums);
        const open = openSeed.bind(null, answer.question, answer.question.study.policy);
        const outliers = outliersOf(sums).map(({ kind, value, seed }) => {
          const { name, value: describe } = outlierWords[kind];
          return { name, detail: describe(value), open: () => open(seed, name) };
        });
        return (
          <>
            {studyMeasures.map((measure) => (
              <Panel key={measure} title={studyMeasureNames[measure].title} hint={measureHints[measure]} columns={3}>
                <Headline>
                  <Figure measure={measure} estimate={figures[measure]} />
                </Headline>
              </Panel>
            ))}
            <Panel title={messages.byTurns} hint={messages.clickBar} columns={4}>
              <HistogramChart
                runs={sums.runs}
                series={endings.map((ending) => ({
                  name: endingNames[ending],
                  tone: endingTones[ending],
                  histogram: sums.turns[ending],
                }))}
                onPick={(seed, turns, ending) =>
                  open(seed, joinTexts([ending, outlierWords.quickestWin.value(turns)], ', '))
                }
              />
            </Panel>
            <Panel title={messages.byHp} hint={messages.clickBar} columns={5}>
              <HistogramChart
                runs={sums.runs}
                series={[{ name: messages.shareOfBattles, tone: 'primary', histogram: survivors(sums) }]}
                onPick={(seed, hp) => open(seed, outlierWords.closestCall.value(hp))}
              />
            </Panel>
            <Panel title={messages.outliers} hint={messages.opensSandbox} columns={3}>
              <SeedList items={outliers} />
            </Panel>
            <CardTable sums={sums} />
            <Panels style={{ gridColumn: 'span 5', columnGap: 0, alignContent: 'start' }}>
              <TriggerTable sums={sums} />
              <EnemyCardTable sums={sums} />
            </Panels>
          </>
        );
      }}
    </StudyFrame>
  );
}
