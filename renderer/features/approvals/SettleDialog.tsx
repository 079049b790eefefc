// Two approvals built on one entry. The PD chooses between them field by field, and signs an approval that names both.
import { Box, FormControlLabel, Radio, RadioGroup, TextField, Typography } from '@mui/material';
import { useState } from 'react';
import { own, sameJson } from '#shared/base/json/value';
import { startingValues } from '#shared/lock/actions/propose';
import { fieldsThatDiffer, nameIn } from '#shared/lock/locked';
import { signerName } from '#shared/lock/log';
import { fieldLabel, shownValue } from '#shared/lock/shown-value';
import { titleOf } from '#shared/lock/summary';
import { headHashes, headValues, latestValues, present, type SkillHistory } from '#shared/lock/versions';
import { FormDialog } from '../../kit/FormDialog';
import { useLanguage } from '../../kit/use-language';
import { savedWorkspace } from '../../session/session-state';
import { forgetForm, useKeptForm } from '../lock/kept-forms';
import { useTeamLog } from '../lock/lock-state';
import { proposeMessages } from '../lock/messages';
import { SendOption } from '../lock/SendOption';
import { submitProposal } from '../lock/submit-proposal';
import { showMoment } from './dates';
import { approvalMessages as messages } from './messages';

interface SidesProps {
  label: string;
  options: string[];
  chosen: number;
  onChoose(index: number): void;
}

const Sides = ({ label, options, chosen, onChoose }: SidesProps) => (
  <div>
    <Typography sx={{ fontWeight: 600 }}>{label}</Typography>
    <RadioGroup aria-label={label} value={chosen} onChange={(_, value) => onChoose(Number(value))}>
      {options.map((option, index) => (
        <FormControlLabel key={index} value={index} label={option} control={<Radio />} />
      ))}
    </RadioGroup>
  </div>
);

export function SettleDialog({ lineage }: { lineage: SkillHistory }) {
  const language = useLanguage();
  const log = useTeamLog();
  const { skill } = lineage;
  const sides = lineage.heads.flatMap(({ values, approval }) => (values && approval ? [{ values, approval }] : []));
  const [first = {}, ...others] = present(headValues(lineage));
  const disputed = fieldsThatDiffer(first, ...others);
  const [merged] = useState(() => startingValues(savedWorkspace(), lineage));
  // A side is kept by its place, which holds only among these very approvals.
  const subject = ['settle', skill, ...headHashes(lineage)].join(' ');
  const [{ words: reason = messages.settleReason[language], values: picks = {}, unticked = [] }, fillIn] =
    useKeptForm(subject);
  const chosen = new Map(Object.entries(picks).map(([field, side]) => [field, Number(side)]));
  const retires = sides.length === 0 || unticked.includes(skill);

  const sideOf = (field: string): number =>
    chosen.get(field) ?? sides.findLastIndex(({ values }) => sameJson(own(values, field), own(merged, field)));
  const changes = disputed.map((field) => ({ field, new: own(sides[sideOf(field)]?.values ?? merged, field) }));
  const edit = retires ? { skill, retire: true as const, changes: [] } : { skill, changes };

  return (
    <FormDialog
      wide
      title={messages.settleTitle(titleOf({ skill, name: nameIn(latestValues(lineage)) }))}
      action={proposeMessages.sign}
      disabled={reason.trim() === ''}
      onSubmit={() => submitProposal({ edits: [edit], reason }, true, () => forgetForm(subject))}
    >
      <Typography color="textSecondary">
        {
          (disputed.length > 0 || sides.length < lineage.heads.length ? messages.settleDetail : messages.settleAgrees)[
            language
          ]
        }
      </Typography>
      {sides.length > 0 && sides.length < lineage.heads.length && (
        <Sides
          label={messages.existence[language]}
          options={[messages.keepSkill[language], messages.retireSkill[language]]}
          chosen={Number(retires)}
          onChoose={(index) => fillIn({ unticked: index === 1 ? [skill] : [] })}
        />
      )}
      {!retires &&
        disputed.map((field) => (
          <Sides
            key={field}
            label={fieldLabel(field)[language]}
            options={sides.map(
              ({ values, approval }) =>
                `${shownValue(field, own(values, field))[language]} — ${signerName(log, approval)}, ${showMoment(approval.date, language)}`,
            )}
            chosen={sideOf(field)}
            onChoose={(index) => fillIn({ values: { ...picks, [field]: String(index) } })}
          />
        ))}
      <TextField
        multiline
        label={proposeMessages.reason[language]}
        value={reason}
        onChange={({ target }) => fillIn({ words: target.value })}
      />
      <Box sx={{ mt: -1 }}>
        <SendOption />
      </Box>
    </FormDialog>
  );
}
