import TaskAlt from '@mui/icons-material/TaskAlt';
import { Button, Typography } from '@mui/material';
import { Fragment, useEffect, useMemo, useState } from 'react';
import { isOpen, isUnsent, lastDate, type Item } from '#shared/lock/items';
import { EmptyState } from '../../kit/EmptyState';
import { ListHeading, Panes } from '../../kit/Panes';
import { useTranslate } from '../../kit/use-language';
import { showApprovals, useNavigation } from '../../session/navigation';
import { useSession } from '../../session/session-state';
import { isBy, ownEmail, useLock, useOwnKey, useTeamLog } from '../lock/lock-state';
import { GoToSkills } from './GoToSkills';
import { InboxNotices } from './InboxNotices';
import { ItemButton } from './ItemButton';
import { approvalMessages as messages } from './messages';
import { ProposalPage } from './ProposalPage';

const mostClosed = 15;

export const pageSize = 40;

export const newestFirst = (items: readonly Item[]): Item[] =>
  items
    .map((item) => ({ item, time: Date.parse(lastDate(item)) }))
    .sort((a, b) => b.time - a.time)
    .map(({ item }) => item);

const select = (selected: string): void => showApprovals({ tab: 'inbox', selected });

export function Inbox() {
  const t = useTranslate();
  const { items } = useTeamLog();
  const email = useSession(ownEmail);
  const isApprover = useOwnKey() !== undefined;
  const chosen = useNavigation(({ approvals }) => approvals.selected);
  const waiting = items.filter(isOpen);
  const unsent = useLock((lock) => lock.unsent);
  const hereOnly = waiting.filter((item) => isUnsent(item, unsent));
  const [shown, setShown] = useState(pageSize);
  const closed = useMemo(
    () => newestFirst(items.filter((item) => !isOpen(item) && (isApprover || isBy(email, item)))).slice(0, mostClosed),
    [items, isApprover, email],
  );
  const selected = items.find(({ id }) => id === chosen) ?? waiting[0] ?? (isApprover ? undefined : closed[0]);

  // A proposal that arrives must never take the place of the one being read.
  const selectedId = selected?.id;
  useEffect(() => {
    if (selectedId !== undefined && selectedId !== chosen) select(selectedId);
  }, [selectedId, chosen]);

  const groups = [
    ...(hereOnly.length > 0 ? [{ title: messages.unsent, listed: hereOnly }] : []),
    { title: messages.waiting, listed: waiting.filter((item) => !hereOnly.includes(item)) },
    ...(closed.length > 0 ? [{ title: isApprover ? messages.decided : messages.mine, listed: closed }] : []),
  ];
  const inView = groups.flatMap(({ listed }) => listed.slice(0, shown));
  const tabStop = inView.find((item) => item === selected) ?? inView[0];
  const list = groups.map(({ title, listed }) => (
    <Fragment key={title.en}>
      <ListHeading title={title} />
      {listed.length === 0 && (
        <Typography color="textSecondary" sx={{ px: 1.25, py: 1 }}>
          {t(messages.nothingWaiting)}
        </Typography>
      )}
      {listed.slice(0, shown).map((item) => (
        <ItemButton
          key={item.id}
          item={item}
          isSelected={item === selected}
          isTabStop={item === tabStop}
          onSelect={select}
        />
      ))}
      {listed.length > shown && (
        <Button sx={{ m: 0.5 }} onClick={() => setShown(shown + pageSize)}>
          {t(messages.more(listed.length - shown))}
        </Button>
      )}
    </Fragment>
  ));
  return (
    <>
      <InboxNotices />
      <Panes list={list}>
        {selected ? (
          <ProposalPage key={selected.proposal.hash} item={selected} />
        ) : (
          <EmptyState icon={TaskAlt} title={messages.nothingWaiting} detail={messages.nothingWaitingDetail}>
            <GoToSkills />
          </EmptyState>
        )}
      </Panes>
    </>
  );
}
