import { Box, Typography } from '@mui/material';
import type { Text } from '#shared/base/text';
import { closingEntry, isAmended, type Item } from '#shared/lock/items';
import { wordOf } from '#shared/lock/log';
import { card } from '../../kit/Panes';
import { useLanguage, useTranslate } from '../../kit/use-language';
import { useTeamLog } from '../lock/lock-state';
import { showMoment } from './dates';
import { approvalMessages as messages } from './messages';
import { Stamp } from './Stamp';
import { statusColors } from './StatusMark';

interface SaidProps {
  who: Text;
  entry: { date: string; path: string };
  words: string;
  color: string;
}

function Said({ who, entry, words, color }: SaidProps) {
  const language = useLanguage();
  return (
    <Box sx={{ pl: 1.5, borderLeft: 3, borderColor: color }}>
      <Typography variant="body2" color="textSecondary">
        <Box component="b" sx={{ color: 'text.primary' }}>
          {who[language]}
        </Box>{' '}
        · {showMoment(entry.date, language)} · <Stamp path={entry.path} />
      </Typography>
      {words !== '' && <Typography sx={{ mt: 0.5, fontSize: 14.5, whiteSpace: 'pre-wrap' }}>{words}</Typography>}
    </Box>
  );
}

/** Who said what about a proposal. */
export function Conversation({ item }: { item: Item }) {
  const t = useTranslate();
  const log = useTeamLog();
  const { proposal, crossed, replacedBy } = item;
  const closing = closingEntry(item);
  const updater = proposal.replaces && log.items.find((other) => other.replacedBy === item.id)?.withdrawal;
  return (
    <Box sx={{ ...card, display: 'grid', gap: 1.75 }}>
      <Said who={messages.proposedBy(proposal.author)} entry={proposal} words={proposal.reason} color="divider" />
      {updater && <Said who={messages.replacedBy(updater.author)} entry={updater} words="" color="divider" />}
      {(closing ? [closing, ...crossed] : []).map((entry) => {
        const { status, name, comment } = wordOf(log, entry);
        const holding = replacedBy ? messages.replacedBy : messages.closedBy[isAmended(item) ? 'amended' : status];
        const who = entry === closing ? holding(name) : messages.crossed(messages.closedBy[status](name));
        return <Said key={entry.hash} who={who} entry={entry} words={comment} color={`${statusColors[status]}.main`} />;
      })}
      {crossed.length > 0 && (
        <Typography variant="body2" color="textSecondary">
          {t(messages.crossedDetail)}
        </Typography>
      )}
    </Box>
  );
}
