import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Close from '@mui/icons-material/Close';
import { Box } from '@mui/material';
import { inspectorMessages as messages } from '../i18n/inspector';
import { IconAction } from '../widgets/IconAction';

interface Props<Item> {
  items: readonly Item[];
  index: number;
  onChange(items: Item[]): void;
}

/** Move up, move down and remove, for one item of an ordered list. */
export function ListItemActions<Item>({ items, index, onChange }: Props<Item>) {
  const moveTo = (position: number): void =>
    onChange(items.toSpliced(index, 1).toSpliced(position, 0, ...items.slice(index, index + 1)));
  return (
    <Box sx={{ flex: 'none', display: 'flex', height: 36, alignItems: 'center', '& svg': { fontSize: 16 } }}>
      <IconAction icon={ArrowUpward} label={messages.moveUp} disabled={index === 0} onClick={() => moveTo(index - 1)} />
      <IconAction
        icon={ArrowDownward}
        label={messages.moveDown}
        disabled={index === items.length - 1}
        onClick={() => moveTo(index + 1)}
      />
      <IconAction icon={Close} label={messages.remove} onClick={() => onChange(items.toSpliced(index, 1))} />
    </Box>
  );
}
