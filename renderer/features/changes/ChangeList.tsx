import { alpha, Box, ButtonBase, Checkbox, Chip, Typography } from '@mui/material';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { useLayoutEffect, useRef, type KeyboardEvent } from 'react';
import type { Language } from '#shared/base/text';
import { stageFileText } from '#shared/stage/art/messages';
import { describeStageChange } from '#shared/stage/stage-change';
import type { Committed } from '#shared/workspace/changes/against-head';
import { describeChange } from '#shared/workspace/changes/describe';
import type { Workspace } from '#shared/workspace/workspace';
import { useListFocus } from '../../kit/keep-focus';
import { indexAfterKey } from '../../kit/list-keys';
import { useLanguage } from '../../kit/use-language';
import type { ChangeItem, ChangeStatus } from '../../session/change-items';
import { useSavedWorkspace, useSession } from '../../session/session-state';
import { sortOf } from '../records/sort-of';
import { dismissalRows } from './change-rows';
import { changeMessages as messages } from './messages';
import type { Ticks } from './use-ticks';

const rowHeight = 50;
const statusColors = { added: 'success', changed: 'warning', removed: 'error' } as const;

export function StatusChip({ status }: { status: ChangeStatus }) {
  const language = useLanguage();
  return (
    <Chip
      component="span"
      variant="outlined"
      color={statusColors[status]}
      label={messages.statuses[status][language]}
      sx={{ flex: 'none' }}
    />
  );
}

function linesOf(
  item: ChangeItem,
  head: Committed | undefined,
  workspace: Workspace,
  language: Language,
): [string, string] {
  const { record, stage, schema, title, files, images, isArt, status } = item;
  if (schema) return [title[language], messages.ofTable(schema.carried.length)[language]];
  if (item.switching) return [title[language], item.key];
  if (stage) return [describeStageChange(workspace, stage, language), stageFileText.note(images.length)[language]];
  const entry = record?.after ?? record?.before;
  if (!record || !entry) {
    const dismissals = dismissalRows(item, head, workspace, language).map(({ label }) => label);
    if (dismissals.length > 0) return [dismissals.join(', '), title[language]];
    const cause = isArt
      ? messages.image
      : workspace.files.get(files[0] ?? '')?.fault
        ? messages.brokenEdit
        : status === 'changed'
          ? messages.otherEdit
          : undefined;
    return [title[language], cause?.[language] ?? ''];
  }

  return [
    status === 'changed' ? describeChange(workspace, record, language) : title[language],
    [
      sortOf(workspace, entry, language),
      entry.id,
      ...(images.length > 0 ? [messages.withNewImage[language]] : []),
    ].join(' · '),
  ];
}

interface Props {
  items: readonly ChangeItem[];
  selected: ChangeItem | undefined;
  ticks: Ticks;
  onSelect(item: ChangeItem): void;
}

export function ChangeList({ items, selected, ticks, onSelect }: Props) {
  const language = useLanguage();
  const workspace = useSavedWorkspace();
  const head = useSession((session) => session.head?.files);
  const scroller = useListFocus();
  const current = Math.max(0, selected ? items.indexOf(selected) : 0);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 4,
    // The chosen row holds the focus, so it stays on the page when it is scrolled away.
    rangeExtractor: (range) => [...new Set([...defaultRangeExtractor(range), current])].sort((a, b) => a - b),
  });
  const followsKeys = useRef(false);
  useLayoutEffect(() => {
    if (followsKeys.current) scroller.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus();
    followsKeys.current = false;
  }, [current, scroller]);
  const onKeyDown = (event: KeyboardEvent): void => {
    const next = items[indexAfterKey(event, current, items.length) ?? -1];
    followsKeys.current = next !== undefined && next !== selected;
    if (next) onSelect(next);
  };
  return (
    <Box ref={scroller} onKeyDown={onKeyDown} sx={{ flex: 1, minHeight: 0, overflowY: 'auto' }}>
      <Box role="list" sx={{ position: 'relative', height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          if (!item) return null;
          const [headline, detail] = linesOf(item, head, workspace, language);
          const reason = ticks.excluded.get(item);
          const waiting = reason && reason !== item ? messages.staysOutWith(reason.title)[language] : undefined;
          return (
            <Box
              key={item.key}
              role="listitem"
              style={{ top: start }}
              sx={({ palette }) => ({
                position: 'absolute',
                left: 0,
                right: 0,
                height: rowHeight,
                pl: 1,
                display: 'flex',
                alignItems: 'center',
                borderBottom: 1,
                borderColor: 'divider',
                bgcolor: item === selected ? alpha(palette.primary.main, 0.1) : undefined,
              })}
            >
              <Checkbox
                tabIndex={-1}
                checked={!reason}
                onChange={(_, checked) => ticks.tick(item, checked)}
                slotProps={{ input: { 'aria-label': messages.include(item.title[language])[language] } }}
              />
              <ButtonBase
                title={headline}
                aria-current={item === selected}
                tabIndex={item === selected ? 0 : -1}
                onClick={() => onSelect(item)}
                onKeyUp={({ key }) => key === ' ' && ticks.tick(item, reason !== undefined)}
                sx={{
                  flex: 1,
                  minWidth: 0,
                  height: '100%',
                  pl: 0.75,
                  pr: 1.5,
                  gap: 1,
                  textAlign: 'left',
                  font: 'inherit',
                }}
              >
                <Box component="span" sx={{ flex: 1, minWidth: 0, '& > *': { display: 'block' } }}>
                  <Typography noWrap component="span" sx={{ fontWeight: 560 }}>
                    {headline}
                  </Typography>
                  <Typography noWrap variant="caption" color={waiting ? 'warning' : 'textSecondary'}>
                    {waiting ?? detail}
                  </Typography>
                </Box>
                <StatusChip status={item.status} />
              </ButtonBase>
            </Box>
          );
        })}
      </Box>
    </Box>
  );
}
