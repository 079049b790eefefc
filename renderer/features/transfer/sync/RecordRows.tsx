import ArrowBack from '@mui/icons-material/ArrowBack';
import ArrowForward from '@mui/icons-material/ArrowForward';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { alpha, Box, Button, Chip, IconButton, Link, Tooltip, Typography } from '@mui/material';
import { joinTexts, type Text } from '#shared/base/text';
import {
  isContested,
  listId,
  obstacleOf,
  picksOf,
  type Direction,
  type RecordView,
  type SyncRow,
  type RowPick,
  type RowTest,
} from '#shared/transfer/sync/view';
import { tableOf } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { showRecord } from '../../../session/navigation';
import { currentWorkspace } from '../../../session/session-state';
import { sideWordsOf, syncMessages as messages } from './messages';
import { ComparisonColumns } from './parts';

interface Props {
  record: RecordView;
  isBusy: boolean;
  onMove: (direction: Direction, picks: RowPick[]) => void;
}

const tones = { here: 'primary', game: 'success', both: 'warning', unknown: 'warning' } as const;
const canMove: RowTest = (row, direction) => !obstacleOf(row, direction);

function Value({ row, value, side }: { row: SyncRow; value: Text | null; side: 'here' | 'game' }) {
  const t = useTranslate();
  const hasChanged = row.side === side || isContested(row);
  return (
    <Typography
      sx={({ palette }) => ({
        px: 1,
        py: 0.5,
        borderRadius: 1,
        whiteSpace: 'pre-wrap',
        overflowWrap: 'anywhere',
        fontStyle: value ? undefined : 'italic',
        fontWeight: hasChanged && value ? 600 : 400,
        color: hasChanged ? 'text.primary' : 'text.secondary',
        bgcolor: hasChanged ? alpha(palette[tones[row.side]].main, 0.13) : undefined,
      })}
    >
      {t(value ?? messages.absent)}
    </Typography>
  );
}

function Arrow({ record, row, direction, isBusy, onMove }: Props & { row: SyncRow; direction: Direction }) {
  const t = useTranslate();
  const isPull = direction === 'pull';
  const deletes = (isPull ? row.game : row.here) === null;
  const [moving, deleting] = isPull
    ? [messages.pullRow, messages.deleteHere]
    : [messages.pushRow, messages.deleteThere];
  const label = t(deletes ? deleting(record.name) : moving(joinTexts([record.name, row.label], ', ')));
  const obstacle = obstacleOf(row, direction);
  const isExpected = isContested(row) || row.side === (isPull ? 'game' : 'here');
  const ArrowIcon = deletes ? DeleteOutlined : isPull ? ArrowBack : ArrowForward;
  return (
    <Tooltip title={obstacle ? t(obstacle) : label} disableInteractive>
      <span aria-label={undefined}>
        <IconButton
          aria-label={label}
          aria-disabled={isBusy}
          disabled={obstacle !== undefined}
          color={isExpected ? (deletes ? 'error' : tones[row.side]) : 'default'}
          sx={isExpected ? { border: 1 } : { opacity: 0.6 }}
          onClick={() => onMove(direction, [{ record: record.key, field: row.key }])}
        >
          <ArrowIcon />
        </IconButton>
      </span>
    </Tooltip>
  );
}

export function RecordRows(props: Props) {
  const { record, isBusy, onMove } = props;
  const t = useTranslate();
  const { kind, id, name, file, rows } = record;
  const isHere = rows.some(({ here }) => here !== null);
  return (
    <Box role="group" aria-label={t(name)} sx={{ py: 1, borderBottom: 1, borderColor: 'divider' }}>
      <Box sx={{ px: 2.5, minHeight: 30, display: 'flex', alignItems: 'center', gap: 1 }}>
        {isHere && id !== listId ? (
          <Link
            component="button"
            color="inherit"
            underline="hover"
            variant="subtitle2"
            onClick={() => showRecord({ kind, key: id })}
          >
            {t(name)}
          </Link>
        ) : (
          <Typography variant="subtitle2" component="span">
            {t(name)}
          </Typography>
        )}
        <Typography noWrap variant="body2" color="textSecondary" sx={{ flex: 1 }}>
          {t(tableOf(currentWorkspace(), kind).one)}
          {file !== null && ` · ${file}`}
        </Typography>
        {rows.length > 1 &&
          (['pull', 'push'] as const).map((direction) => {
            const picks = picksOf([record], direction, canMove);
            return (
              <Button
                key={direction}
                color="inherit"
                aria-disabled={isBusy}
                disabled={picks.length === 0}
                startIcon={direction === 'pull' && <ArrowBack />}
                endIcon={direction === 'push' && <ArrowForward />}
                onClick={() => onMove(direction, picks)}
              >
                {t(direction === 'pull' ? messages.pullRecord : messages.pushRecord)}
              </Button>
            );
          })}
      </Box>
      {rows.map((row) => {
        const obstacles = [row.side !== 'here' && row.noPull, row.side !== 'game' && row.noPush];
        const remarks = [row.base && messages.was(row.base), ...obstacles, row.warning].flatMap((each) => each || []);
        return (
          <ComparisonColumns key={row.key}>
            <Typography color="textSecondary" sx={{ overflowWrap: 'anywhere' }}>
              {t(row.label)}
            </Typography>
            <Value row={row} value={row.here} side="here" />
            <Box sx={{ display: 'flex', justifyContent: 'space-between' }}>
              <Arrow {...props} row={row} direction="pull" />
              <Arrow {...props} row={row} direction="push" />
            </Box>
            <Value row={row} value={row.game} side="game" />
            <Chip
              variant="outlined"
              color={tones[row.side]}
              label={t(sideWordsOf(row))}
              sx={{ justifySelf: 'end', height: 'auto', py: 0.25, '& .MuiChip-label': { whiteSpace: 'normal' } }}
            />
            {remarks.length > 0 && (
              <Typography variant="body2" color="textSecondary" sx={{ gridColumn: '2 / -1', px: 1, pt: 0.25 }}>
                {remarks.map(t).join(' · ')}
              </Typography>
            )}
          </ComparisonColumns>
        );
      })}
    </Box>
  );
}
