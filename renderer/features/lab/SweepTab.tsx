import Tune from '@mui/icons-material/Tune';
import { Box } from '@mui/material';
import { useMemo } from 'react';
import { sameJson } from '#shared/base/json/value';
import { joinTexts, verbatim } from '#shared/base/text';
import { studyMeasureNames } from '#shared/lab/messages';
import { dataUsedBy } from '#shared/lab/narrow';
import { studyOf } from '#shared/lab/study';
import { studyFiguresOf } from '#shared/lab/summary';
import type { Sums } from '#shared/lab/sums';
import {
  fieldOfKnob,
  keyOfKnob,
  knobsOf,
  knobsOfEncounter,
  mostPoints,
  encounterOverridesOf,
  spanAround,
  sweptKinds,
  turned,
  valuesIn,
} from '#shared/lab/sweep';
import { whyUnread } from '#shared/lab/unread';
import { isShown } from '#shared/workspace/shown-entries';
import { nameOfId, tableOf } from '#shared/workspace/workspace';
import { Dropdown } from '../../kit/Dropdown';
import { EmptyState } from '../../kit/EmptyState';
import { useTranslate } from '../../kit/use-language';
import { useSameJson } from '../../kit/use-same-json';
import { MatchupControls, MeasureChoice, NumberBox, ControlSlot } from './Controls';
import { Figure } from './Estimates';
import { setLab, useLab } from './lab-state';
import { labMessages as messages } from './messages';
import { FigureList, Panel } from './Panel';
import { StudyFrame } from './StudyFrame';
import { SweepChart } from './SweepChart';
import { SweepReason } from './SweepReason';
import { useMatchup } from './use-matchup';
import { useStudy } from './use-study';

const columns = ['winRate', 'hpLeft', 'turns'] as const;

export function SweepTab() {
  const t = useTranslate();
  const { workspace, data, choice, matchup, method } = useMatchup();
  const { swept, measure, runs } = useLab();
  const arm = useMemo(
    () => matchup && { data: dataUsedBy(data, matchup.setup), setup: matchup.setup },
    [data, matchup],
  );
  const { records, own } = useMemo(() => {
    if (!arm) return { records: [], own: [] };
    const encounter = {
      kind: 'encounters' as const,
      id: choice.encounter,
      knobs: knobsOfEncounter(data, arm.setup, choice.encounter),
    };
    const others = sweptKinds.flatMap((kind) =>
      arm.data[kind]
        .filter(({ id }) => isShown(workspace, kind, id) && whyUnread(arm, kind, id, '') !== 'unused')
        .map(({ id }) => ({
          kind,
          id,
          knobs: knobsOf(workspace, arm.data, kind, id),
        })),
    );
    const offered = [...others, encounter]
      .filter(({ knobs }) => knobs.length > 0)
      .map((each) => ({ ...each, key: `${each.kind}/${each.id}`, name: nameOfId(workspace, each.kind, each.id) }));
    return { records: offered, own: encounter.knobs };
  }, [arm, data, choice, workspace]);
  const wished = records.find(({ kind, id }) => kind === swept?.kind && id === swept.id);
  const record = wished ?? records.find(({ id }) => arm?.data.units[0]?.deck[0] === id) ?? records[0];
  const wishedKnob = wished?.knobs.find((each) => keyOfKnob(each) === swept?.knob);
  const request = wishedKnob && swept;
  const knob = wishedKnob ?? record?.knobs[0];
  const span = useSameJson(request?.span ?? (knob && spanAround(knob)));

  const question = useMemo(() => {
    if (!arm || !record || !knob || !span) return undefined;
    const points = valuesIn(span).flatMap((value) => turned(workspace, arm, knob, value) ?? []);
    if (points.length === 0) return undefined;
    const title = joinTexts([record.name, knob.name], ' › ');
    return {
      study: studyOf(
        method,
        points.map((point) => ({ data: point.data, setup: point.setup })),
      ),
      variants: points.map(({ shown }) => joinTexts([title, verbatim(shown)], ' = ')),
      standIns: encounterOverridesOf(own, arm.setup, knob),
      unread: whyUnread(arm, knob.kind, knob.id, fieldOfKnob(knob)),
      notes: Math.abs(span.to - span.from) / span.step >= mostPoints ? [messages.onlyFirst(mostPoints)] : [],
      points: points.map(({ value, shown }) => ({ shown, isPresent: value === knob.value })),
      title,
    };
  }, [workspace, arm, own, method, record, knob, span]);
  const studying = useStudy(question, runs.sweep);

  const header = record && knob && span && (
    <Box sx={{ pt: 0.5, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <ControlSlot width={240}>
        <Dropdown
          label={messages.record}
          value={record.key}
          options={records.map(({ key, name, kind }) => ({
            value: key,
            label: joinTexts([name, tableOf(workspace, kind).one], ' · '),
          }))}
          onChange={(key) => {
            const chosen = records.find((each) => each.key === key);
            setLab({ swept: chosen && { kind: chosen.kind, id: chosen.id } });
          }}
        />
      </ControlSlot>
      <ControlSlot width={260}>
        <Dropdown
          label={messages.number}
          value={keyOfKnob(knob)}
          options={record.knobs.map((each) => ({
            value: keyOfKnob(each),
            label: joinTexts([each.name, verbatim(`(${each.value})`)], ' '),
          }))}
          onChange={(key) => setLab({ swept: { kind: record.kind, id: record.id, knob: key } })}
        />
      </ControlSlot>
      {(['from', 'to', 'step'] as const).map((end) => (
        <NumberBox
          key={end}
          label={messages[end]}
          value={span[end]}
          isValid={(value) => Number.isFinite(value) && (end !== 'step' || value > 0)}
          onChange={(value) =>
            setLab({
              swept: { kind: record.kind, id: record.id, knob: keyOfKnob(knob), span: { ...span, [end]: value } },
            })
          }
        />
      ))}
    </Box>
  );
  return (
    <StudyFrame
      tab="sweep"
      studying={studying}
      controls={<MatchupControls />}
      header={header}
      empty={
        <Box>
          <EmptyState icon={Tune} title={messages.noPoints} detail={messages.noPointsDetail} />
        </Box>
      }
    >
      {({ question: asked, sums, isFinal }) => {
        const points = asked.points.map((point, index) => ({ ...point, figures: studyFiguresOf(sums[index] as Sums) }));
        const isFlat = points.length > 1 && points.every(({ figures }) => sameJson(figures, points[0]?.figures));
        return (
          <>
            <SweepReason standIns={asked.standIns} unread={asked.unread} isFlat={isFinal && isFlat} />
            <Panel title={asked.title} hint={messages.nothingIsEdited} columns={8} actions={<MeasureChoice />}>
              <SweepChart points={points} measure={measure} height={380} />
            </Panel>
            <Panel title={messages.values} columns={4}>
              <FigureList>
                <thead>
                  <tr>
                    <td />
                    {columns.map((column) => (
                      <th key={column}>{t(studyMeasureNames[column].title)}</th>
                    ))}
                  </tr>
                </thead>
                <tbody>
                  {points.map(({ shown, isPresent, figures }) => (
                    <tr key={shown}>
                      <th scope="row">
                        {isPresent ? (
                          <>
                            <b>{shown}</b> <small>{t(messages.now)}</small>
                          </>
                        ) : (
                          shown
                        )}
                      </th>
                      {columns.map((column) => (
                        <td key={column}>
                          <Figure measure={column} estimate={figures[column]} />
                        </td>
                      ))}
                    </tr>
                  ))}
                </tbody>
              </FigureList>
            </Panel>
          </>
        );
      }}
    </StudyFrame>
  );
}
