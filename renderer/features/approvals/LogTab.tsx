import { Box, Button, Typography } from '@mui/material';
import { useMemo, useState, type ReactNode } from 'react';
import type { HistoryRow } from '#shared/lock/entries';
import { gameCode } from '#shared/lock/game-code';
import type { Log } from '#shared/lock/log';
import { Dropdown } from '../../kit/Dropdown';
import { ListButton } from '../../kit/ListButton';
import { ListHeading, Page, Panes } from '../../kit/Panes';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { showApprovals, useNavigation } from '../../session/navigation';
import { useTeamLog } from '../lock/lock-state';
import { showMoment } from './dates';
import { NoLog } from './GoToSkills';
import { newestFirst, pageSize } from './Inbox';
import { ItemButton } from './ItemButton';
import { approvalMessages as messages } from './messages';
import { ProposalPage } from './ProposalPage';
import { SkillAsItWas, skillOptions } from './SkillAsItWas';
import { Hash, Stamp } from './Stamp';
import { statusColors } from './StatusMark';

const select = (selected: string): void =>
  showApprovals({ tab: 'log', skill: useNavigation.getState().approvals.skill, selected });

function Moment({ color, children }: { color: string; children: ReactNode }) {
  const dot = {
    content: '""',
    position: 'absolute',
    left: -6,
    top: 13,
    width: 10,
    height: 10,
    borderRadius: '50%',
    bgcolor: color,
  };
  return (
    <Box
      component="li"
      sx={{ position: 'relative', ml: 1.25, pl: 1, borderLeft: 2, borderColor: 'divider', '&::before': dot }}
    >
      {children}
    </Box>
  );
}

const timeline = { m: 0, p: 0, listStyle: 'none' };

const EarlierRow = ({ row: { date, change, commit, stamp } }: { row: HistoryRow }) => (
  <Box sx={{ px: 1.25, py: 1 }}>
    <Typography variant="body2">{change}</Typography>
    <Typography variant="caption" color="textSecondary">
      {stamp ? <Hash>{stamp}</Hash> : commit} {date}
    </Typography>
  </Box>
);

function BaselineByline({ log: { trust, baseline } }: { log: Log }) {
  const language = useLanguage();
  const { root } = trust;
  return (
    <Typography component="span" variant="caption" color="textSecondary">
      {baseline && <Stamp path={(root ?? baseline).path} />}{' '}
      {root
        ? `${messages.signedBy(root.name)[language]} · ${showMoment(root.date, language)}`
        : messages.unsigned[language]}
    </Typography>
  );
}

export function LogTab() {
  const t = useTranslate();
  const log = useTeamLog();
  const { skill, selected: chosen } = useNavigation(({ approvals }) => approvals);
  const [shown, setShown] = useState(pageSize);
  const sorted = useMemo(() => newestFirst(log.items), [log]);
  if (!log.baseline) return <NoLog />;

  const items = sorted.filter(({ outcome }) => !skill || outcome.some((step) => step.skill === skill));
  const earlier = log.baseline.history.filter(
    ({ change }) => !skill || change.split(/[^\p{L}\p{N}_-]+/u).includes(skill),
  );
  const selected = chosen === 'baseline' ? undefined : (items.find(({ id }) => id === chosen) ?? items[0]);
  const inView = items.slice(0, shown);
  const tabStop = selected && (inView.includes(selected) ? selected : inView[0]);

  const list = (
    <>
      <Box sx={{ p: 0.5, pt: 1, mb: 0.5 }}>
        <Dropdown
          label={messages.skill}
          value={skill ?? ''}
          options={[{ value: '', label: messages.allSkills }, ...skillOptions(log)]}
          onChange={(value) => showApprovals({ tab: 'log', skill: value || undefined })}
        />
      </Box>
      <Box component="ol" aria-label={t(messages.tabs.log)} sx={timeline}>
        {inView.map((item) => (
          <Moment key={item.id} color={`${statusColors[item.status]}.main`}>
            <ItemButton item={item} isSelected={item === selected} isTabStop={item === tabStop} onSelect={select} />
          </Moment>
        ))}
        {items.length > shown && (
          <Moment color="divider">
            <Button sx={{ m: 0.5 }} onClick={() => setShown(shown + pageSize)}>
              {t(messages.older(items.length - shown))}
            </Button>
          </Moment>
        )}
        <Moment color="primary.main">
          <ListButton isSelected={!selected} isTabStop={!selected} onClick={() => select('baseline')}>
            <Typography component="span">
              <b>{t(messages.baseline)}</b> ·{' '}
              {t(messages.baselineDetail(log.baseline.skills.filter((locked) => locked.skill !== gameCode).length))}
            </Typography>
            <BaselineByline log={log} />
          </ListButton>
        </Moment>
      </Box>
      {earlier.length > 0 && <ListHeading title={messages.earlier} />}
      <Box component="ol" aria-label={t(messages.earlier)} sx={timeline}>
        {earlier.toReversed().map((row, index) => (
          <Moment key={index} color="text.disabled">
            <EarlierRow row={row} />
          </Moment>
        ))}
      </Box>
    </>
  );
  return (
    <Panes list={list}>
      {selected ? (
        <ProposalPage key={`${selected.proposal.hash} ${skill}`} item={selected}>
          <SkillAsItWas item={selected} skill={skill} />
        </ProposalPage>
      ) : (
        <Page key={skill}>
          <div>
            <Typography component="h2" sx={{ fontSize: 19, fontWeight: 700 }}>
              {t(messages.baseline)}
            </Typography>
            <BaselineByline log={log} />
          </div>
          <SkillAsItWas skill={skill} />
        </Page>
      )}
    </Panes>
  );
}
