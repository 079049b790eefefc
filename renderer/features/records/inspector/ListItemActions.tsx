import ArrowDownward from '@mui/icons-material/ArrowDownward';
import ArrowUpward from '@mui/icons-material/ArrowUpward';
import Close from '@mui/icons-material/Close';
import { Box } from '@mui/material';
import { IconAction } from '../../../kit/IconAction';
import { inspectorMessages as messages } from './messages';
import { moveChords, type OrderedList } from './ordered-list';

/** Move up, move down and remove, for one item of an ordered list. */
export function ListItemActions({ list, index }: { list: OrderedList; index: number }) {
  return (
    <Box sx={{ flex: 'none', display: 'flex', height: 36, alignItems: 'center', '& svg': { fontSize: 16 } }}>
      <IconAction
        icon={ArrowUpward}
        label={messages.moveUp}
        chord={moveChords.up}
        disabled={index === 0}
        onClick={() => list.move(index, -1)}
      />
      <IconAction
        icon={ArrowDownward}
        label={messages.moveDown}
        chord={moveChords.down}
        disabled={index === list.length - 1}
        onClick={() => list.move(index, 1)}
      />
      <IconAction icon={Close} label={messages.remove} onClick={() => list.remove(index)} />
    </Box>
  );
}
