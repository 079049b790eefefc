import LockOutlined from '@mui/icons-material/LockOutlined';
import { Alert, Box, Button, Typography } from '@mui/material';
import { own } from '#shared/base/json/value';
import { isLockInForce } from '#shared/lock/in-force';
import { columnOfField, fieldsIn, lockedValuesOfEntry } from '#shared/lock/locked';
import { changesText, lockedValueText } from '#shared/lock/summary';
import type { Entry } from '#shared/workspace/entry';
import { Section } from '../../../kit/Section';
import { useTranslate } from '../../../kit/use-language';
import { showApprovals, useNavigation } from '../../../session/navigation';
import { savedWorkspace, useSession } from '../../../session/session-state';
import { ownSectionOf } from '../../records/form/form-layout';
import { FormField } from '../../records/form/FormField';
import { FieldSection } from '../../records/inspector/RecordForm';
import { skillGroups, skillScreenMessages as messages } from './messages';
import { fieldGroupsOf } from './skill-groups';
import { SkillRow } from './SkillRow';
import { usePendingItems, useSavedSkill } from './use-field-state';

type Props = { skill: Entry<'skills'> };

function Padlock() {
  const t = useTranslate();
  return (
    useSession(({ workspace }) => isLockInForce(workspace)) && (
      <LockOutlined titleAccess={t(messages.locked)} sx={{ fontSize: 13, color: 'text.secondary' }} />
    )
  );
}

function Notices({ skill }: Props) {
  const t = useTranslate();
  const isNew = useSavedSkill(skill) === undefined;
  return (
    <Box
      sx={{ px: 1.5, pt: 1.5, display: 'grid', gap: 1, '&:empty': { display: 'none' }, '& [role=alert]': { py: 0 } }}
    >
      {isNew && <Alert severity="info">{t(messages.newSkill)}</Alert>}
      {usePendingItems(skill).flatMap(({ id, proposal, proposed }) =>
        proposed
          .filter((step) => step.skill === skill.id)
          .map((step) => (
            <Alert
              key={id}
              severity="info"
              icon={false}
              action={<Button onClick={() => showApprovals({ tab: 'inbox', selected: id })}>{t(messages.open)}</Button>}
            >
              {t(messages.waiting(proposal.author, changesText(step)))}
            </Alert>
          )),
      )}
    </Box>
  );
}

function OwnFields({ skill }: Props) {
  const t = useTranslate();
  const values = lockedValuesOfEntry(skill);
  const fields = fieldsIn(values).filter((field) => !columnOfField(field));
  if (fields.length === 0) return null;
  return (
    <Section title={skillGroups.own} mark={<Padlock />}>
      {fields.map((field) => (
        <Typography key={field}>
          {field} = {t(lockedValueText(own(values, field)))}
        </Typography>
      ))}
      <Button sx={{ ml: -0.5, mt: 0.5 }} onClick={() => useNavigation.setState({ inspectorTab: 'json' })}>
        {t(messages.editInJson)}
      </Button>
    </Section>
  );
}

export function SkillForm({ skill }: Props) {
  const t = useTranslate();
  const isNew = useSavedSkill(skill) === undefined;
  // A new id is a new skill, so only one that is still a draft is renamed here.
  const free = skill.table.columns.filter(({ key }) => key === 'notes' || (isNew && key === 'id'));
  return (
    <>
      <Notices skill={skill} />
      {fieldGroupsOf(skill.value).map(({ title, fields }) => (
        <Section key={title.en} title={title} mark={<Padlock />}>
          <Box sx={{ my: -0.75 }}>
            {fields.map((field) => (
              <SkillRow key={field.key} entry={skill} field={field} />
            ))}
          </Box>
        </Section>
      ))}
      <FieldSection entry={skill} section={ownSectionOf(skill)} />
      <OwnFields skill={skill} />
      <Section title={skillGroups.unlocked}>
        <Box sx={{ display: 'grid', gap: 2 }}>
          {free.map((field) => (
            <FormField key={field.key} entry={skill} field={field} />
          ))}
          {!isNew && isLockInForce(savedWorkspace()) && (
            <Button variant="outlined" onClick={() => showApprovals({ tab: 'log', skill: skill.id })}>
              {t(messages.showLog)}
            </Button>
          )}
        </Box>
      </Section>
    </>
  );
}
