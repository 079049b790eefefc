// The cards, relics and gold of a run, as its screens show them.
import { Box, ButtonBase, Typography } from '@mui/material';
import { styled } from '@mui/material/styles';
import { GiTwoCoins } from 'react-icons/gi';
import { runsOf } from '#shared/base/repeats';
import type { Origin } from '#shared/battle/events';
import { findEntry, nameOfId } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { CardFace } from '../../records/cards/CardFace';
import { arenaColors } from '../look/colors';
import { ItemIcon } from '../../records/rules/rule-looks';
import { ruleText, RuleTip } from '../look/RuleTip';
import { runMessages as messages } from './messages';

export const Shelf = styled('div')({
  display: 'flex',
  flexWrap: 'wrap',
  justifyContent: 'center',
  alignItems: 'start',
  gap: 22,
});

export const OfferButton = styled(ButtonBase)({
  width: 'clamp(140px, 25vh, 250px)',
  flexDirection: 'column',
  gap: 10,
  font: 'inherit',
  borderRadius: 12,
  '&:is(:hover, .Mui-focusVisible)': { translate: '0 -6px', filter: `drop-shadow(0 0 12px ${arenaColors.gold}99)` },
  '&.Mui-focusVisible': { outline: `2px solid ${arenaColors.gold}`, outlineOffset: 5 },
  '@media (prefers-reduced-motion: no-preference)': { transition: 'translate 0.12s' },
});

export function RunCard({ id }: { id: string }) {
  const workspace = useWorkspace();
  const card = findEntry(workspace, 'cards', id)?.value;
  return card ? <CardFace card={card} workspace={workspace} /> : <Typography color="error">{id}</Typography>;
}

export function ItemBadge({ of, size = 28 }: { of: Origin; size?: number }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  return (
    <RuleTip of={of}>
      <span role="img" tabIndex={0} aria-label={t(nameOfId(workspace, of.kind, of.id))}>
        <ItemIcon {...{ workspace, size, ...of }} />
      </span>
    </RuleTip>
  );
}

/** As tall as a card, or else as a line. */
export function RelicPlate({ id, isTall }: { id: string; isTall?: boolean }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const [name, meaning] = [nameOfId(workspace, 'relics', id), ruleText(workspace, { kind: 'relics', id })];
  const tall = { width: '100%', aspectRatio: '5 / 7', flexDirection: 'column', textAlign: 'center', gap: 2.5 };
  return (
    <Box
      sx={{
        px: 2,
        py: 1,
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'center',
        gap: 1.5,
        borderRadius: 2,
        border: '1.5px solid #e8c87788',
        background: `radial-gradient(circle at 50% 35%, #e8c87730, ${arenaColors.panel} 70%)`,
        ...(isTall && tall),
      }}
    >
      <ItemIcon workspace={workspace} kind="relics" id={id} size={isTall ? 76 : 32} />
      <div>
        <Typography sx={{ fontSize: isTall ? 17 : 14, fontWeight: 750, color: arenaColors.gold }}>{t(name)}</Typography>
        <Typography>{t(meaning)}</Typography>
      </div>
    </Box>
  );
}

export function Gold({
  amount,
  sign = '',
  color = arenaColors.gold,
}: {
  amount: number;
  sign?: string;
  color?: string;
}) {
  const t = useTranslate();
  return (
    <Box
      role="img"
      aria-label={t(messages.gold(amount))}
      sx={{ display: 'flex', alignItems: 'center', gap: 0.75, fontSize: 17, fontWeight: 750, color }}
    >
      <GiTwoCoins size={22} />
      {sign}
      {amount}
    </Box>
  );
}

export const DeckFaces = ({ deck, width }: { deck: readonly string[]; width: number }) => (
  <Shelf style={{ gap: 12 }}>
    {runsOf(deck.toSorted(), () => true).map(({ item, times }) => (
      <Box key={item} sx={{ width, textAlign: 'center', fontWeight: 700 }}>
        <RunCard id={item} />
        {times > 1 && `×${times}`}
      </Box>
    ))}
  </Shelf>
);
