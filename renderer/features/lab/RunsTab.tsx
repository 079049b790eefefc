import Route from '@mui/icons-material/Route';
import { Link, Typography } from '@mui/material';
import { useMemo } from 'react';
import { sameJson } from '#shared/base/json/value';
import { joinTexts } from '#shared/base/text';
import { decksOf } from '#shared/lab/matchup';
import { balanceText, runMeasureNames, simulateText } from '#shared/lab/messages';
import { lastBattleOf, runArmOf } from '#shared/lab/run-player';
import { pairOf, studyOf } from '#shared/lab/study';
import { comparisonOf, lossesOf } from '#shared/lab/summary';
import { studyMeasures, type Sums } from '#shared/lab/sums';
import { verdictOf } from '#shared/lab/wording';
import { nameOf } from '#shared/workspace/entry';
import { entriesOf, nameOfId } from '#shared/workspace/workspace';
import { Dropdown } from '../../kit/Dropdown';
import { EmptyState } from '../../kit/EmptyState';
import { useTranslate } from '../../kit/use-language';
import { useSavedWorkspace } from '../../session/session-state';
import { openBattle } from '../sandbox/battle/opening';
import { DeckChoice, ControlSlot } from './Controls';
import { Figure, Headline, IntervalBar, largest, linkStyle } from './Estimates';
import { GoTo } from './GoTo';
import { HistogramChart } from './HistogramChart';
import { setLab, useLab } from './lab-state';
import { labMessages as messages } from './messages';
import { FigureList, Panel } from './Panel';
import { StudyFrame } from './StudyFrame';
import { useMethod } from './use-matchup';
import { useStudy, type StudyAnswer } from './use-study';
import { useVersion } from './use-version';

/** If the run has changed since the commit under comparison, it is played as it was too. */
function useQuestion(id: string, deck: string | undefined) {
  const [workspace, method, version] = [useSavedWorkspace(), useMethod(), useVersion()];
  const preset = useLab((lab) => lab.preset);
  return useMemo(() => {
    const now = runArmOf(workspace, id, deck, preset);
    if (!now) return undefined;
    const old = version && runArmOf(version.workspace, id, deck, preset);
    const alone = { ...now, study: studyOf(method, [now.arm]), variants: [now.title], since: undefined };
    if (!old || sameJson(studyOf(method, [old.arm]), alone.study)) return alone;
    return {
      ...now,
      study: studyOf(method, pairOf(old.arm, now.arm)),
      variants: [version.name, now.title],
      since: version.name,
    };
  }, [workspace, id, deck, preset, method, version]);
}

function Result({
  question: { arm, title, study, since },
  sums: all,
  isFinal,
}: StudyAnswer<NonNullable<ReturnType<typeof useQuestion>>>) {
  const t = useTranslate();
  const workspace = useSavedWorkspace();
  const sums = all.at(-1) as Sums;
  const comparison = comparisonOf(all[0] as Sums, sums, isFinal);
  const losses = lossesOf(sums);
  const most = largest(losses.map(({ share }) => share));
  const open = (seed: number, floor: number): void => {
    const last = lastBattleOf(arm, study.policy, seed);
    const label = joinTexts([title, balanceText.floor(floor)], ' · ');
    if (last) openBattle({ is: 'studiedRun', ...last, policy: study.policy }, {}, label);
  };
  return (
    <>
      {since && (
        <Panel title={messages.since(since)} hint={messages.sameSeeds} columns={12}>
          <Typography variant="h6" component="p" sx={{ '&::first-letter': { textTransform: 'uppercase' } }}>
            {t(verdictOf(comparison))}
          </Typography>
        </Panel>
      )}
      {studyMeasures.map((measure) => (
        <Panel key={measure} title={runMeasureNames[measure].title} columns={3}>
          <Headline>
            <Figure measure={measure} estimate={comparison.after[measure]} />
          </Headline>
        </Panel>
      ))}
      <Panel title={messages.byFloor} hint={messages.clickBar} columns={6}>
        <HistogramChart
          height={280}
          span={[1, arm.run?.floors.length ?? 1]}
          runs={sums.runs}
          series={[
            { name: messages.lostHere, tone: 'error', histogram: sums.turns.defeat },
            { name: messages.cleared, tone: 'success', histogram: sums.turns.victory },
          ]}
          onPick={open}
        />
      </Panel>
      <Panel title={simulateText.lostTo} hint={messages.opensSandbox} columns={6}>
        {losses.length === 0 && <Typography color="textSecondary">{t(messages.noLosses)}</Typography>}
        <FigureList>
          <tbody>
            {losses.map(({ encounter, floor, share, seed }) => (
              <tr key={`${floor} ${encounter}`}>
                <th scope="row">
                  <Link
                    component="button"
                    underline="hover"
                    sx={{ ...linkStyle, color: 'primary.main' }}
                    onClick={() => open(seed, floor)}
                  >
                    {t(nameOfId(workspace, 'encounters', encounter))}
                  </Link>
                </th>
                <td>
                  <small>{t(balanceText.floor(floor))}</small>
                </td>
                <td width="45%">
                  <IntervalBar estimate={share} most={most} tone="error" />
                </td>
                <td>
                  <Figure measure="winRate" estimate={share} />
                </td>
              </tr>
            ))}
          </tbody>
        </FigureList>
      </Panel>
    </>
  );
}

export function RunsTab() {
  const workspace = useSavedWorkspace();
  const lab = useLab();
  const runs = entriesOf(workspace, 'runs');
  const id = (runs.find(({ key }) => key === lab.run) ?? runs[0])?.key ?? '';
  const deck = decksOf(workspace).find(({ key }) => key === lab.deck)?.key;
  const studying = useStudy(useQuestion(id, deck), lab.runs.runs);
  const controls = (
    <>
      <ControlSlot width={236}>
        <Dropdown
          label={messages.run}
          value={id}
          options={runs.map((entry) => ({ value: entry.key, label: nameOf(entry) }))}
          onChange={(run) => setLab({ run })}
        />
      </ControlSlot>
      <DeckChoice value={deck} none={messages.ownHero} />
    </>
  );
  return (
    <StudyFrame
      tab="runs"
      studying={studying}
      controls={runs.length > 0 && controls}
      empty={
        <EmptyState icon={Route} title={messages.noRuns} detail={messages.noRunsDetail}>
          <GoTo kind="runs" />
        </EmptyState>
      }
    >
      {(answer) => <Result {...answer} />}
    </StudyFrame>
  );
}
