import { Box, LinearProgress } from '@mui/material';
import { useMemo, useState } from 'react';
import { sameJson, valueAt } from '#shared/base/json/value';
import { manifestFile } from '#shared/base/paths';
import { carryOutImport } from '#shared/transfer/import/apply';
import { planImport, type ImportPlan } from '#shared/transfer/import/plan';
import { corrected } from '#shared/transfer/import/sheet-reading';
import { termKey } from '#shared/transfer/import/unknown-terms';
import { inBackground, notify } from '../../../kit/app-state';
import { FailureAlert } from '../../../kit/FailureAlert';
import { call } from '../../../kit/host/host';
import { shellMessages } from '../../../kit/messages';
import { useTranslate } from '../../../kit/use-language';
import { undo } from '../../../session/edit';
import { showRecord } from '../../../session/navigation';
import { useWorkspace } from '../../../session/session-state';
import { addAndSend, callLock } from '../../lock/lock-actions';
import { SendOption } from '../../lock/SendOption';
import { whenSaved } from '../ask-host';
import { importDialogMessages as messages } from '../messages';
import { Footer, TransferPanel } from '../parts';
import { editFromGame } from '../sync/undoable-pull';
import type { Correct, ImportChoices, PreviewedImport } from './choices';
import { Decisions } from './Decisions';
import { HeldList, type Answers } from './HeldList';
import { DeletedList, GrownList, ImportedSkills, RecordList, RemarkList } from './ImportLists';
import { SectionTabs, type ImportSection } from './SectionTabs';
import { SheetTab } from './SheetTab';
import { SourceOptions } from './SourceOptions';
import type { PreviewState } from './use-preview';

type Props = PreviewState & { preview: PreviewedImport };

export function ImportPreview(props: Props) {
  const { preview, choices, onChoices } = props;
  const [{ reading }, { pool }, workspace] = [preview, choices, useWorkspace()];
  const outcome = useMemo(() => {
    try {
      return { plan: planImport(workspace, reading, { pool }) };
    } catch (failure) {
      return { failure };
    }
  }, [workspace, reading, pool]);
  const failure = outcome.failure ?? props.failure;
  return (
    <>
      <SourceOptions
        preview={preview}
        choices={choices}
        onChange={(change) => onChoices((old) => ({ ...old, ...change }))}
      />
      {failure !== undefined && (
        <Box sx={{ flex: outcome.plan ? 'none' : 1, px: 3, pb: 2 }}>
          <FailureAlert failure={failure} />
        </Box>
      )}
      {outcome.plan ? <Planned {...props} plan={outcome.plan} /> : <Footer />}
    </>
  );
}

function Planned({ plan, preview, choices, onChoices, isStale, failure }: Props & { plan: ImportPlan }) {
  const [t, workspace] = [useTranslate(), useWorkspace()];
  const [declined, setDeclined] = useState<ReadonlySet<string>>(new Set());
  const [{ ticket, reading, skills }, { pool, answers = {} }] = [preview, choices];
  const { added, changed, unchanged, deleted, notUnderstood, notes, unknown, grown } = plan;
  const { held, guesses, returns } = reading;
  const undecided = held.filter(({ answer }) => answer === undefined).length;
  const hasSkillsOnly = skills.length > 0 && reading.records.length === 0;
  const counts: Partial<Record<ImportSection, number | null>> = {
    ...(guesses.length > 0 && { sheet: null }),
    ...(skills.length > 0 && { skills: skills.flatMap(({ changes }) => changes).length }),
    ...(grown.length > 0 && { grown: grown.flatMap((each) => [...each.columns, ...each.choices]).length }),
    ...(!hasSkillsOnly && { added: added.length, changed: changed.length, unchanged: unchanged.length }),
    ...(deleted.length > 0 && { deleted: deleted.length }),
    ...(held.length > 0 && { held: held.length }),
    notUnderstood: notUnderstood.length,
    notes: notes.length,
  };
  const likeliest = (): ImportSection => {
    if (skills.length > 0) return 'skills';
    if (undecided > 0) return 'held';
    // Of an export there is little to guess, and what matters is the few cells that changed.
    if (guesses.length > 0 && (returns.length === 0 || changed.length === 0)) return 'sheet';
    return (
      (['grown', 'changed', 'added', 'notUnderstood', 'held'] as const).find((name) => counts[name]) ?? 'unchanged'
    );
  };
  const [chosen, setSection] = useState(likeliest);
  const section = counts[chosen] === undefined ? likeliest() : chosen;

  const choose = (change: Partial<ImportChoices>): void => onChoices((old) => ({ ...old, ...change }));
  const onAnswers = (next: Answers): void => choose({ answers: next });
  const onCorrect: Correct = (key, change) =>
    onChoices((old) => ({
      ...old,
      corrections: { ...old.corrections, [key]: corrected(old.corrections[key], change) },
    }));

  const commits = skills.some(({ outcome }) => outcome === 'baseline' || outcome === 'proposal');
  const takesSkills = commits || skills.some((summary) => summary.notes.length > 0);
  const count = added.length + changed.length + deleted.length;
  const hasWork =
    takesSkills ||
    count > 0 ||
    plan.schemaChanges.length > 0 ||
    held.some(({ answer, row }) => answer !== undefined && row.side !== 'here') ||
    unknown.some((term) => !declined.has(termKey(term))) ||
    plan.settings.some(
      ({ path, value }) => !sameJson(valueAt(workspace.files.get(manifestFile)?.document, path), value),
    );

  const submit = async (): Promise<void> => {
    const send = (name: 'transfer.takeSkills' | 'transfer.imported') => async (root: string) =>
      ticket ? call(name, { root, ticket }) : null;
    await carryOutImport(
      reading,
      { pool, declined },
      {
        takeSkills: async () => takesSkills && (commits ? addAndSend : callLock)(send('transfer.takeSkills')),
        save: async (command) => editFromGame(command, await whenSaved((root) => call('sync.mark', { root }))),
        afterwards: async () => inBackground(whenSaved(send('transfer.imported'))),
      },
    );
    const [first] = [...added, ...changed];
    if (first) showRecord(first.before ?? first.after);
    if (count > 0)
      notify(messages.done(added.length, changed.length, deleted.length), { label: shellMessages.undo, run: undo });
    else if (takesSkills)
      notify(skills.some(({ outcome }) => outcome === 'proposal') ? messages.proposed : messages.skillsDone);
  };

  const note = [
    guesses.some(({ questions }) => questions.some(({ assumed }) => assumed === undefined)) && messages.asks,
    notUnderstood.length > 0 && count > 0 && messages.leftOut(notUnderstood.length),
    undecided > 0 && messages.undecided(undecided, returns.length === 0),
    takesSkills ? messages.throughLock : hasWork ? messages.oneStep : undecided === 0 && messages.upToDate,
  ].flatMap((sentence) => (sentence ? [t(sentence)] : []));
  return (
    <>
      <SectionTabs counts={counts} value={section} onChange={setSection} />
      {isStale && (
        <LinearProgress aria-label={t(messages.reading)} sx={{ position: 'absolute', inset: '0 0 auto', height: 3 }} />
      )}
      <Box sx={{ flex: 1, minHeight: 0, px: 3, display: 'flex', gap: 2 }}>
        <Box
          role="tabpanel"
          key={section}
          aria-label={t(messages.tabs[section])}
          aria-busy={isStale}
          sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}
        >
          {section === 'sheet' ? (
            <SheetTab {...{ reading, plan, choices, onChoices, onCorrect, onAnswers }} />
          ) : (
            <TransferPanel>
              {section === 'skills' ? (
                <ImportedSkills summaries={skills} />
              ) : section === 'held' ? (
                <HeldList held={held} answers={answers} onAnswers={onAnswers} />
              ) : section === 'grown' ? (
                <GrownList plan={plan} />
              ) : section === 'deleted' ? (
                <DeletedList plan={plan} />
              ) : section === 'notes' || section === 'notUnderstood' ? (
                <RemarkList section={section} remarks={plan[section]} />
              ) : (
                <RecordList section={section} plan={plan} />
              )}
            </TransferPanel>
          )}
        </Box>
        <Decisions
          {...{ workspace, reading, plan, pool, declined, onCorrect }}
          onPool={(next) => choose({ pool: next })}
          onDeclined={setDeclined}
        />
      </Box>
      <Footer
        note={
          <>
            <div>{note.join(' ')}</div>
            {commits && <SendOption />}
          </>
        }
        action={messages.submit(count)}
        onAction={hasWork && !isStale && failure === undefined ? submit : undefined}
      />
    </>
  );
}
