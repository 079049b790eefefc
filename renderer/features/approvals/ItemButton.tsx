import { Box, Typography } from '@mui/material';
import { memo } from 'react';
import { joinTexts } from '#shared/base/text';
import { closingEntry, lastDate, type Item } from '#shared/lock/items';
import { titleOf } from '#shared/lock/summary';
import { ListButton, type ListButtonProps } from '../../kit/ListButton';
import { useLanguage } from '../../kit/use-language';
import { gistOf } from '../lock/gist';
import { GameProgress } from '../transfer/game/GameProgress';
import { showMoment } from './dates';
import { Stamp } from './Stamp';
import { StatusMark } from './StatusMark';

type ItemProps = Pick<ListButtonProps, 'isSelected' | 'isTabStop'> & { item: Item; onSelect: (id: string) => void };

export const ItemButton = memo(function ItemButton({ item, onSelect, ...button }: ItemProps) {
  const language = useLanguage();
  const closing = closingEntry(item);
  return (
    <ListButton {...button} onClick={() => onSelect(item.id)}>
      <Box component="span" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
        <Typography noWrap component="span" sx={{ flex: 1, fontWeight: 650 }}>
          {item.outcome.map(titleOf).join(', ')}
        </Typography>
        <StatusMark brief item={item} />
      </Box>
      <Typography noWrap component="span" variant="body2">
        {joinTexts(item.outcome.map(gistOf), '; ')[language]}
      </Typography>
      <Typography noWrap component="span" variant="caption" color="textSecondary" sx={{ py: '2px' }}>
        {closing && (
          <>
            <Stamp path={closing.path} />
            {' · '}
          </>
        )}
        {item.proposal.author} · {showMoment(lastDate(item), language)}
      </Typography>
      <GameProgress id={item.id} />
    </ListButton>
  );
});
