import { Box } from '@mui/material';
import { useMemo, useState } from 'react';
import { sameJson, valueAt } from '#shared/base/json/value';
import { manifestFile } from '#shared/base/paths';
import type { CallOutput } from '#shared/contract/calls';
import { importReading } from '#shared/transfer/import/apply';
import { planImport } from '#shared/transfer/import/plan';
import { termKey } from '#shared/transfer/import/unknown-terms';
import { inBackground, notify } from '../../kit/app-state';
import { FailureAlert } from '../../kit/FailureAlert';
import { call } from '../../kit/host/host';
import { shellMessages } from '../../kit/messages';
import { useTranslate } from '../../kit/use-language';
import { undo } from '../../session/edit';
import { showRecord } from '../../session/navigation';
import { useWorkspace } from '../../session/session-state';
import { addAndSend, callLock } from '../lock/lock-actions';
import { SendOption } from '../lock/SendOption';
import { whenSaved } from './ask-host';
import { HeldList, type Answers } from './HeldList';
import { ImportChoices } from './ImportChoices';
import { GrownList, RecordList, RemarkList, ImportedSkills } from './ImportLists';
import { importDialogMessages as messages } from './messages';
import { Footer, TransferPanel } from './parts';
import { SectionTabs, type ImportSection } from './SectionTabs';
import { editFromGame } from './sync/undoable-pull';

interface Props extends CallOutput<'transfer.read'> {
  pool: string | undefined;
  answers: Answers;
  /** A choice has changed, and its reading has not arrived. */
  isStale: boolean;
  onChange: (choices: { pool: string | undefined } | { answers: Answers }) => void;
}

export function ImportPreview(props: Props) {
  const { reading, pool } = props;
  const workspace = useWorkspace();
  const outcome = useMemo(() => {
    try {
      return { plan: planImport(workspace, reading, { pool }) };
    } catch (failure) {
      return { failure };
    }
  }, [workspace, reading, pool]);
  if (outcome.plan) return <Planned {...props} plan={outcome.plan} />;
  return (
    <>
      <Box sx={{ flex: 1, px: 3 }}>
        <FailureAlert failure={outcome.failure} />
      </Box>
      <Footer />
    </>
  );
}

function Planned({
  plan,
  ticket,
  reading,
  skills,
  pool,
  answers,
  isStale,
  onChange,
}: Props & { plan: ReturnType<typeof planImport> }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const [declined, setDeclined] = useState<ReadonlySet<string>>(new Set());
  const { added, changed, unchanged, notUnderstood, notes, unknown, grown } = plan;
  const { held } = reading;
  const undecided = held.filter(({ answer }) => answer === undefined).length;
  const hasSkillsOnly = skills.length > 0 && reading.records.length === 0;
  const counts: Partial<Record<ImportSection, number>> = {
    ...(skills.length > 0 && { skills: skills.flatMap(({ changes }) => changes).length }),
    ...(grown.length > 0 && { grown: grown.flatMap(({ columns, choices }) => [...columns, ...choices]).length }),
    ...(!hasSkillsOnly && { added: added.length, changed: changed.length, unchanged: unchanged.length }),
    ...(held.length > 0 && { held: held.length }),
    notUnderstood: notUnderstood.length,
    notes: notes.length,
  };
  const [section, setSection] = useState((): ImportSection => {
    if (skills.length > 0) return 'skills';
    if (undecided > 0) return 'held';
    if (counts.grown) return 'grown';
    return (['changed', 'added', 'notUnderstood', 'held'] as const).find((name) => counts[name]) ?? 'unchanged';
  });

  const commits = skills.some(({ outcome }) => outcome === 'baseline' || outcome === 'proposal');
  const takesSkills = commits || skills.some((summary) => summary.notes.length > 0);
  const count = added.length + changed.length;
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
    if (takesSkills) await (commits ? addAndSend : callLock)((root) => call('transfer.takeSkills', { root, ticket }));
    const mark = await whenSaved((root) => call('sync.mark', { root }));
    editFromGame(importReading(reading, { pool, declined }), mark);
    const [first] = [...added, ...changed];
    if (first) showRecord(first.before ?? first.after);
    if (count > 0) notify(messages.done(added.length, changed.length), { label: shellMessages.undo, run: undo });
    else if (takesSkills)
      notify(skills.some(({ outcome }) => outcome === 'proposal') ? messages.proposed : messages.skillsDone);
    inBackground(whenSaved((root) => call('transfer.imported', { root, ticket })));
  };

  const note = [
    notUnderstood.length > 0 && count > 0 && messages.leftOut(notUnderstood.length),
    undecided > 0 && messages.undecided(undecided),
    takesSkills ? messages.throughLock : hasWork ? messages.oneStep : undecided === 0 && messages.upToDate,
  ].flatMap((sentence) => (sentence ? [t(sentence)] : []));
  return (
    <>
      <SectionTabs counts={counts} value={section} onChange={setSection} />
      <Box sx={{ flex: 1, minHeight: 0, px: 3, display: 'flex', gap: 2 }}>
        <TransferPanel role="tabpanel" key={section} aria-label={t(messages.tabs[section])} aria-busy={isStale}>
          {section === 'skills' ? (
            <ImportedSkills summaries={skills} />
          ) : section === 'held' ? (
            <HeldList held={held} answers={answers} onAnswers={(next) => onChange({ answers: next })} />
          ) : section === 'grown' ? (
            <GrownList plan={plan} />
          ) : section === 'notes' || section === 'notUnderstood' ? (
            <RemarkList section={section} remarks={plan[section]} />
          ) : (
            <RecordList section={section} plan={plan} />
          )}
        </TransferPanel>
        <ImportChoices
          asksPool={
            plan.workspace.schema.uses.has('classes') &&
            reading.records.some(({ kind, values }) => kind === 'cards' && values.pool === undefined)
          }
          pool={pool}
          unknown={unknown}
          declined={declined}
          onPool={(chosen) => onChange({ pool: chosen })}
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
        onAction={hasWork && !isStale ? submit : undefined}
      />
    </>
  );
}
