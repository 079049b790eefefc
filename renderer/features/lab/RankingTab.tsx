import Leaderboard from '@mui/icons-material/Leaderboard';
import { Link } from '@mui/material';
import { useMemo } from 'react';
import { studyMeasureNames } from '#shared/lab/messages';
import { additionsFor, rankingArms, rankingOf } from '#shared/lab/ranking';
import { mostArms, studyOf } from '#shared/lab/study';
import { studyFiguresOf } from '#shared/lab/summary';
import { studyMeasures, tableBy, type StudyMeasure, type Sums } from '#shared/lab/sums';
import { estimateText, finestOf } from '#shared/lab/wording';
import { builtIn } from '#shared/schema/built-in';
import { entriesOf, findEntry, nameOfId } from '#shared/workspace/workspace';
import { EmptyState } from '../../kit/EmptyState';
import { Segments } from '../../kit/Segments';
import { useTranslate } from '../../kit/use-language';
import { rarityOf } from '../records/cards/colors';
import { MatchupControls, MeasureChoice } from './Controls';
import { ChangeFigure, Figure, IntervalBar, largest, linkStyle, toneOf } from './Estimates';
import { GoTo } from './GoTo';
import { setLab, useLab } from './lab-state';
import { labMessages as messages } from './messages';
import { FigureList, Panel } from './Panel';
import { StudyFrame } from './StudyFrame';
import { useMatchup } from './use-matchup';
import { useStudy } from './use-study';

export function RankingTab() {
  const t = useTranslate();
  const { workspace, data, matchup, method } = useMatchup();
  const { ranked, measure, runs } = useLab();
  const question = useMemo(() => {
    const offered = entriesOf(workspace, 'runs').flatMap(({ value }) => value.pools);
    const all = matchup ? additionsFor(data, matchup, ranked, offered) : [];
    if (!matchup || all.length === 0) return undefined;
    const additions = all.slice(0, mostArms);
    return {
      study: studyOf(method, rankingArms(data, matchup, additions)),
      variants: [
        matchup.title,
        ...additions.map(({ kind, id }) => messages.withOneMore(nameOfId(workspace, kind, id))),
      ],
      notes: all.length > mostArms ? [messages.onlyFirst(mostArms)] : [],
      additions,
      seat: matchup.seat,
      holder: nameOfId(workspace, 'units', matchup.setup.units[matchup.seat]?.unit ?? ''),
    };
  }, [workspace, data, matchup, method, ranked]);
  const studying = useStudy(question, runs.ranking);
  const other = measure === 'winRate' ? 'hpLeft' : 'winRate';
  const controls = (
    <>
      {workspace.schema.uses.has('relics') && (
        <Segments
          label={messages.ranked}
          value={ranked}
          choices={{ cards: builtIn.cards.name, relics: builtIn.relics.name }}
          onChange={(kind) => setLab({ ranked: kind })}
        />
      )}
      <MatchupControls />
    </>
  );
  return (
    <StudyFrame
      tab="ranking"
      studying={studying}
      controls={controls}
      empty={
        <EmptyState icon={Leaderboard} title={messages.nothingToRank} detail={messages.nothingToRankDetail}>
          <GoTo kind={ranked} />
        </EmptyState>
      }
    >
      {({ question: { additions, holder, seat }, sums, isFinal }) => {
        const rows = rankingOf(additions, sums, measure, isFinal);
        const changes = rows.map((row) => row.changes[measure]);
        const most = largest(changes) || 1;
        const least = Math.min(-most / 20, ...changes.map(({ low }) => Math.max(low, -most)));
        const without = studyFiguresOf(sums[0] as Sums);
        const like = tableBy(studyMeasures, (each) =>
          finestOf(each, [without[each], ...rows.map((row) => row.changes[each])]),
        );
        const base = messages.asItIs(
          studyMeasureNames[measure].inSentence,
          estimateText(measure, without[measure], like[measure]),
        );
        return (
          <Panel title={messages.whatOneMoreAdds(holder)} hint={base} columns={12} actions={<MeasureChoice />}>
            <FigureList>
              <thead>
                <tr>
                  <td />
                  <td />
                  <th colSpan={2}>{t(messages.changeIn(studyMeasureNames[measure].inSentence))}</th>
                  <th>{t(studyMeasureNames[measure].title)}</th>
                  <th>{t(messages.changeIn(studyMeasureNames[other].inSentence))}</th>
                </tr>
              </thead>
              <tbody>
                {rows.map(({ kind, id, changes: change, figures }) => {
                  const card = kind === 'cards' ? findEntry(workspace, 'cards', id)?.value : undefined;
                  const changeIn = (each: StudyMeasure) => (
                    <ChangeFigure
                      measure={each}
                      change={change[each]}
                      before={without[each]}
                      after={figures[each]}
                      like={like[each]}
                    />
                  );
                  return (
                    <tr key={id}>
                      <th scope="row">
                        <Link
                          component="button"
                          underline="hover"
                          title={t(messages.seeBattles)}
                          sx={linkStyle}
                          onClick={() => setLab({ tab: 'battle', added: { kind, id, seat } })}
                        >
                          {t(nameOfId(workspace, kind, id))}
                        </Link>
                      </th>
                      <td>
                        <small>
                          {card &&
                            (workspace.schema.uses.has('classes')
                              ? `${t(nameOfId(workspace, 'pools', card.pool))} · `
                              : '') + t(rarityOf(workspace, card).name)}
                        </small>
                      </td>
                      <td width="48%">
                        <IntervalBar
                          estimate={change[measure]}
                          least={least}
                          most={Math.max(most / 20, ...changes.map(({ high }) => Math.min(high, most)))}
                          tone={toneOf(measure, change[measure])}
                        />
                      </td>
                      <td>{changeIn(measure)}</td>
                      <td>
                        <Figure measure={measure} estimate={figures[measure]} like={like[measure]} />
                      </td>
                      <td>{changeIn(other)}</td>
                    </tr>
                  );
                })}
              </tbody>
            </FigureList>
          </Panel>
        );
      }}
    </StudyFrame>
  );
}
