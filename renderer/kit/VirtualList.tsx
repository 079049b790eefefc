import { Box } from '@mui/material';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactNode } from 'react';
import type { Text } from '#shared/base/text';
import { useTranslate } from './use-language';

interface Props<Item> {
  label: Text;
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}

/** Fills its flex parent, and draws only the rows in view, each as tall as it needs. */
export function VirtualList<Item>({ label, items, children }: Props<Item>) {
  const t = useTranslate();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: items.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => 40,
    overscan: 8,
  });
  return (
    <Box
      ref={scroller}
      tabIndex={0}
      role="list"
      aria-label={t(label)}
      sx={{ flex: 1, minHeight: 0, overflowY: 'auto', outlineOffset: -2 }}
    >
      <Box sx={{ position: 'relative' }} style={{ height: rows.getTotalSize() }}>
        {rows.getVirtualItems().map(({ index, start }) => {
          const item = items[index];
          return (
            <div
              key={index}
              role="listitem"
              data-index={index}
              ref={rows.measureElement}
              style={{ position: 'absolute', top: start, left: 0, right: 0 }}
            >
              {item !== undefined && children(item)}
            </div>
          );
        })}
      </Box>
    </Box>
  );
}
