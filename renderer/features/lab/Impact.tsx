// What an uncommitted change does to a battle, under the record's inspector and on the Changes screen.
import Insights from '@mui/icons-material/Insights';
import { Box, LinearProgress, Typography } from '@mui/material';
import { memo, useMemo } from 'react';
import { joinTexts } from '#shared/base/text';
import { presetNames } from '#shared/battle/messages';
import { briefChange } from '#shared/lab/brief-change';
import { changeInPlay, type ChangeInPlay } from '#shared/lab/change-in-play';
import { impactSubjectOf, type ImpactMatchup } from '#shared/lab/impact';
import { balanceText, studyMeasureNames, policyNames } from '#shared/lab/messages';
import { comparisonOf } from '#shared/lab/summary';
import { allCautions, type Sums } from '#shared/lab/sums';
import { cautionTexts, changedMeasures, shiftText, verdictOf } from '#shared/lab/wording';
import type { RecordChange } from '#shared/workspace/changes/compare';
import type { Entry } from '#shared/workspace/entry';
import { entriesOf, nameOfId } from '#shared/workspace/workspace';
import { IconAction } from '../../kit/IconAction';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { useChangeOf, useLatestRecords } from '../../session/derived';
import { savedWorkspace, useSavedWorkspace } from '../../session/session-state';
import { colorOfTone, toneOf } from './Estimates';
import { openLab } from './lab-state';
import { labMessages as messages } from './messages';
import { useImpact } from './use-impact';

function showInLab({ choice: { encounter, deck }, added, seat }: ImpactMatchup): void {
  openLab({ tab: 'compare', encounter, deck, added: added && { ...added, seat }, against: undefined });
}

const Verdict = memo(function Verdict({
  answer: { question, sums, isFinal },
}: {
  answer: NonNullable<ReturnType<typeof useImpact>['answer']>;
}) {
  const [t, language] = [useTranslate(), useLanguage()];
  const workspace = savedWorkspace();
  const { trial, study, change } = question;
  const comparison = comparisonOf(...(sums as [Sums, Sums]), isFinal);
  const changed = changedMeasures(comparison);
  const holder = nameOfId(workspace, 'units', trial.setup.units[trial.seat]?.unit ?? '');
  const where = [
    trial.title,
    ...(trial.added
      ? [
          joinTexts(
            [
              ...(trial.added.id === change.after?.id ? [] : [nameOfId(workspace, trial.added.kind, trial.added.id)]),
              messages.givenTo(holder),
            ],
            ' ',
          ),
        ]
      : []),
    balanceText.battles(comparison.runs),
    ...(workspace.schema.uses.has('shipped') ? [presetNames[trial.setup.preset]] : []),
    policyNames[study.policy],
  ];
  const what = briefChange(workspace, change, language);
  const cautions = cautionTexts(allCautions(sums.map((each) => each.cautions)), (kind, id) =>
    nameOfId(workspace, kind, id),
  );
  return (
    <>
      <Typography noWrap variant="body2" title={what}>
        {what}
      </Typography>
      <Box sx={{ my: 0.25, display: 'flex', flexWrap: 'wrap', columnGap: 1.5, fontVariantNumeric: 'tabular-nums' }}>
        {changed.length === 0 && (
          <Box sx={{ fontWeight: 650, '&::first-letter': { textTransform: 'uppercase' } }}>
            {t(verdictOf(comparison))}
          </Box>
        )}
        {(['winRate', ...changed.filter((measure) => measure !== 'winRate').slice(0, 1)] as const).map((measure) => {
          const tone = toneOf(measure, comparison.changes[measure]);
          return (
            <Box key={measure} sx={{ color: colorOfTone(tone), fontWeight: tone === 'muted' ? 400 : 650 }}>
              {t(studyMeasureNames[measure].title)} {shiftText(measure, comparison)}
            </Box>
          );
        })}
      </Box>
      <Typography variant="caption" component="p" color="textSecondary">
        {where.map(t).join(' · ')}
      </Typography>
      {cautions.slice(0, 2).map((caution) => (
        <Typography key={caution.en} noWrap variant="caption" component="p" color="warning" title={t(caution)}>
          {t(caution)}
        </Typography>
      ))}
    </>
  );
});

function Strip({ change }: { change: ChangeInPlay }) {
  const t = useTranslate();
  const { answer, done, runs, isStale, isOver, hasNoBattle, failure } = useImpact(change);
  const isBusy = !hasNoBattle && !failure && (isStale || !isOver);
  return (
    <Box
      role="group"
      aria-label={t(messages.impact)}
      aria-busy={isBusy}
      sx={{ flex: 'none', bgcolor: 'background.default' }}
    >
      <LinearProgress
        aria-hidden
        variant="determinate"
        value={(100 * done) / runs}
        sx={{ height: 2, bgcolor: 'divider', '& > span': { opacity: isBusy ? 1 : 0 } }}
      />
      <Box sx={{ pl: 2, pr: 1, py: 1, display: 'flex', alignItems: 'flex-start', gap: 0.5 }}>
        <Box sx={{ flex: 1, minWidth: 0, minHeight: hasNoBattle ? 0 : 58, opacity: isStale && answer ? 0.55 : 1 }}>
          {answer && !failure ? (
            <Verdict answer={answer} />
          ) : (
            <Typography variant="body2" color={failure ? 'error' : 'textSecondary'}>
              {t(failure ?? (hasNoBattle ? messages.noBattle : messages.simulating))}
            </Typography>
          )}
        </Box>
        {answer && (
          <IconAction icon={Insights} label={messages.openInLab} onClick={() => showInLab(answer.question.trial)} />
        )}
      </Box>
    </Box>
  );
}

/** Nothing, and no worker, unless the change could alter a battle. */
export function ChangeImpact({ change }: { change: RecordChange | undefined }) {
  const hasEncounters = entriesOf(useSavedWorkspace(), 'encounters').length > 0;
  const all = useLatestRecords();
  const inPlay = useMemo(() => change && changeInPlay(savedWorkspace(), change, all), [change, all]);
  return (
    hasEncounters &&
    inPlay &&
    impactSubjectOf(savedWorkspace(), inPlay) && <Strip key={`${inPlay.kind}/${inPlay.after?.key}`} change={inPlay} />
  );
}

export const RecordImpact = ({ entry }: { entry: Entry }) => <ChangeImpact change={useChangeOf(entry)} />;
