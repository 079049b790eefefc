import ArrowForward from '@mui/icons-material/ArrowForward';
import { Box, Checkbox, Link, Typography } from '@mui/material';
import type { Text } from '#shared/base/text';
import { nameOfPlace } from '#shared/schema/places';
import type { TextMatch } from '#shared/workspace/commands/find-matches';
import { nameOf } from '#shared/workspace/entry';
import { closeDialog } from '../../../kit/app-state';
import { NewValue, OldValue } from '../../../kit/old-and-new';
import { useLanguage } from '../../../kit/use-language';
import { showRecord } from '../../../session/navigation';
import { replaceMessages as messages } from './messages';

const [lead, tail] = [18, 60];
const flat = (words: string): string => words.replace(/\r?\n/g, ' ↵ ');

function surroundings({ text, start, end }: TextMatch): [string, string] {
  const before = Array.from(text.slice(Math.max(0, start - 4 * lead), start).normalize('NFC'));
  return [
    (before.length > lead ? '…' : '') + flat(before.slice(-lead).join('')),
    flat(text.slice(end, end + 4 * tail)),
  ];
}

interface Props {
  match: TextMatch;
  /** A record's or a choice's name, for its id. */
  show(stored: string): string;
  replacement: string | undefined;
  isTicked: boolean;
  refusal: Text | undefined;
  onTick(isOn: boolean): void;
}

const line = { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'pre', py: 0.25 };

export function MatchRow({ match, show, replacement, isTicked, refusal, onTick }: Props) {
  const language = useLanguage();
  const { entry, column, text, start, end } = match;
  const [name, place] = [nameOf(entry)[language], nameOfPlace(entry.table, match.path)[language]];
  const [before, after] = surroundings(match);
  const jump = (): void => {
    closeDialog();
    showRecord(entry, column.key);
  };
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: 'auto 220px minmax(0, 1fr) 16px minmax(0, 1fr)',
        alignItems: 'center',
        gap: 1,
        px: 1,
        py: 0.5,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Checkbox
        checked={isTicked && !refusal}
        disabled={refusal !== undefined}
        onChange={(_, checked) => onTick(checked)}
        slotProps={{ input: { 'aria-label': messages.tick(`${name}, ${place}`)[language] } }}
      />
      <Box sx={{ minWidth: 0 }}>
        <Link
          noWrap
          component="button"
          type="button"
          underline="hover"
          title={messages.goTo(name)[language]}
          onClick={jump}
          sx={{ display: 'block', maxWidth: '100%', font: 'inherit', fontWeight: 600 }}
        >
          {name}
        </Link>
        <Typography noWrap variant="caption" component="p" color="textSecondary" title={place}>
          {entry.table.name[language]} · {place} · {entry.id}
        </Typography>
      </Box>
      <Box sx={line}>
        {before}
        <OldValue>{show(text.slice(start, end))}</OldValue>
        {after}
      </Box>
      {refusal ? (
        <Typography variant="body2" color="warning" sx={{ gridColumn: 5 }}>
          {refusal[language]}
        </Typography>
      ) : (
        isTicked &&
        replacement !== undefined && (
          <>
            <ArrowForward color="action" sx={{ fontSize: 16 }} />
            <Box sx={line}>
              {before}
              {replacement !== '' && <NewValue>{show(replacement)}</NewValue>}
              {after}
            </Box>
          </>
        )
      )}
    </Box>
  );
}
