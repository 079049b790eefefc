import { Box } from '@mui/material';
import { useMemo } from 'react';
import { hitsInShort } from '#shared/battle/log-words';
import { withNumbersNow, type CardNow } from '#shared/battle/sandbox/card-now';
import type { Battle } from '#shared/battle/state';
import type { CardView } from '#shared/battle/view';
import { printAmount } from '#shared/rules/dice';
import { builtIn } from '#shared/schema/built-in';
import { readEntries } from '#shared/workspace/rows';
import { findEntry } from '#shared/workspace/workspace';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { CardFace } from '../../records/cards/CardFace';
import { shieldNameIn } from '../../records/rules/rule-looks';
import { battleMessages as messages } from './messages';

const missing = {
  aspectRatio: '5 / 7',
  p: 1,
  display: 'grid',
  placeItems: 'center',
  fontSize: 11,
  color: '#fff',
  bgcolor: '#2a2030',
  border: '2px dashed #a0566a',
  borderRadius: 1.5,
};

const style = {
  position: 'relative',
  '&[data-cost=less] .cost': { background: 'radial-gradient(circle at 35% 28%, #d8ffe0, #4fcf86 60%)' },
  '&[data-cost=more] .cost': { background: 'radial-gradient(circle at 35% 28%, #ffe0dc, #ff7d72 60%)' },
  '& > .worked': {
    position: 'absolute',
    inset: '37% 0 auto',
    width: 'fit-content',
    mx: 'auto',
    px: 0.75,
    fontSize: 11,
    fontWeight: 750,
    color: '#ffe08a',
    borderRadius: 1,
    bgcolor: '#080a12e8',
  },
};

interface Props {
  battle: Battle;
  copy: Omit<CardView, 'key'>;
  /** For a card in the hand. */
  now?: CardNow;
}

/** One copy of a card, with all that the battle has changed of it. */
export function BattleCard({ battle, copy: { card: id, cost, keywords }, now }: Props) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { source, flaw } = battle.rules.card(id);
  const face = useMemo(() => {
    // A scenario may bring cards of its own.
    const entry = findEntry(workspace, 'cards', id) ?? readEntries(builtIn.cards, source, '')[0];
    if (entry?.kind !== 'cards' || flaw === 'missingCard') return undefined;
    const marked = { ...source, cost: cost ?? source.cost, keywords: [...source.keywords, ...(keywords ?? [])] };
    const [card, fields] = now ? withNumbersNow(marked, entry.fields, now) : [marked, entry.fields];
    const changed = new Map(
      now?.amounts.map(({ amount, isBetter }) => [printAmount(amount), isBetter ? 'raised' : 'lowered'] as const),
    );
    return { card, changed, entry: { ...entry, fields } };
  }, [workspace, id, source, flaw, cost, keywords, now]);
  if (!face) return <Box sx={missing}>{t(messages.missingCard(id))}</Box>;
  const { damage = [], shield = [] } = now?.worked ?? {};
  return (
    <Box sx={style} data-cost={cost === undefined ? undefined : cost < source.cost ? 'less' : 'more'}>
      <CardFace isInPlay workspace={workspace} {...face} />
      {damage.length + shield.length > 0 && (
        <div className="worked">
          {damage.length > 0 && <div>{t(messages.loses(hitsInShort(damage)))}</div>}
          {shield.length > 0 && <div>{t(messages.shields(hitsInShort(shield), shieldNameIn(workspace)))}</div>}
        </div>
      )}
    </Box>
  );
}
