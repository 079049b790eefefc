import Restore from '@mui/icons-material/Restore';
import { Box, Button, Typography } from '@mui/material';
import { useState } from 'react';
import { own } from '#shared/base/json/value';
import { verbatim } from '#shared/base/text';
import { gameCode } from '#shared/lock/game-code';
import { closingEntry, lastDate, type Item } from '#shared/lock/items';
import { editsBetween, fieldsIn, fieldsThatDiffer, nameIn } from '#shared/lock/locked';
import type { Log } from '#shared/lock/log';
import { shownValue } from '#shared/lock/shown-value';
import { titleOf } from '#shared/lock/summary';
import { latestValues, type SkillHistory, type SkillVersion } from '#shared/lock/versions';
import { openDialog } from '../../kit/app-state';
import { Dropdown, type DropdownOption } from '../../kit/Dropdown';
import { card } from '../../kit/Panes';
import { useLanguage } from '../../kit/use-language';
import { useTeamLog } from '../lock/lock-state';
import { ProposeDialog } from '../lock/ProposeDialog';
import { showMoment } from './dates';
import { FieldName } from './FieldName';
import { approvalMessages as messages } from './messages';

/** Retired skills too. */
export const skillOptions = ({ lineages }: Log): DropdownOption[] =>
  [...lineages.values()].map(({ skill, versions }) => ({
    value: skill,
    label: verbatim(titleOf({ skill, name: nameIn([...versions.values()].findLast(({ values }) => values)?.values) })),
  }));

/** The item's own version of the skill, or else the last that was approved by then. Without an item, the baseline's. */
function versionAt({ versions }: SkillHistory, item: Item | undefined): SkillVersion | undefined {
  const moment = item ? Date.parse(lastDate(item)) : -Infinity;
  const ownVersion = item && versions.get(closingEntry(item)?.hash ?? '');
  return (
    ownVersion ?? [...versions.values()].findLast(({ approval }) => !approval || Date.parse(approval.date) <= moment)
  );
}

export function SkillAsItWas({ item, skill: suggested }: { item?: Item; skill?: string }) {
  const language = useLanguage();
  const log = useTeamLog();
  const options = skillOptions(log);
  const [chosen, setChosen] = useState<string>();
  const skill =
    chosen ?? suggested ?? options.find(({ value }) => value === item?.outcome[0]?.skill)?.value ?? options[0]?.value;
  if (skill === undefined || item?.outcome.every((step) => step.skill === gameCode)) return null;
  const [then, now] = [versionAt(log.lineage(skill), item)?.values ?? null, latestValues(log.lineage(skill))];
  const changed = fieldsThatDiffer(then ?? {}, now ?? {});

  const goBack = (): void => {
    const edit = then
      ? { skill, changes: editsBetween(now ?? {}, then) }
      : { skill, retire: true as const, changes: [] };
    const moment = item ? showMoment(lastDate(item), language) : messages.baseline[language].toLowerCase();
    openDialog(<ProposeDialog edits={[edit]} reason={messages.goBackReason(moment)[language]} />);
  };

  return (
    <Box component="section" aria-label={messages.asItWas[language]} sx={card}>
      <Box sx={{ mb: 1.5, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <Typography variant="h6" component="h3">
          {messages.asItWas[language]}
        </Typography>
        <Box sx={{ width: 200, mr: 'auto' }}>
          <Dropdown label={messages.skill} value={skill} options={options} onChange={setChosen} />
        </Box>
        {changed.length > 0 ? (
          <Button variant="outlined" startIcon={<Restore />} onClick={goBack}>
            {messages.goBack[language]}
          </Button>
        ) : (
          <Typography color="textSecondary">{messages.sameAsNow[language]}</Typography>
        )}
      </Box>
      {!then && <Typography color="textSecondary">{messages.absentThen[language]}</Typography>}
      <Box component="dl" sx={{ m: 0, columns: '330px', columnGap: 4 }}>
        {(then ? fieldsIn(then, now ?? {}) : []).map((field) => (
          <Box
            key={field}
            sx={{
              py: 0.5,
              display: 'flex',
              gap: 1,
              justifyContent: 'space-between',
              breakInside: 'avoid',
              borderTop: 1,
              borderColor: 'divider',
            }}
          >
            <dt>
              <FieldName field={field} />
            </dt>
            <Box component="dd" sx={{ m: 0, textAlign: 'right', fontWeight: changed.includes(field) ? 700 : 400 }}>
              {shownValue(field, own(then ?? {}, field))[language]}
              {now && changed.includes(field) && (
                <Typography component="span" variant="caption" color="warning">
                  {' '}
                  ({messages.now[language]} {shownValue(field, own(now, field))[language]})
                </Typography>
              )}
            </Box>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
