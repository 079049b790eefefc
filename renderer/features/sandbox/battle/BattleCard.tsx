import { Box } from '@mui/material';
import { useMemo } from 'react';
import type { Battle } from '#shared/battle/state';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { CardFace } from '../../records/cards/CardFace';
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

/** `cost` is what it costs now, where a free action has changed that. */
export function BattleCard({ battle, id, cost }: { battle: Battle; id: string; cost?: number }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { source } = battle.rules.card(id);
  const card = useMemo(
    () => source && (cost === undefined || cost === source.cost ? source : { ...source, cost }),
    [source, cost],
  );
  return card ? (
    <CardFace isInPlay card={card} workspace={workspace} />
  ) : (
    <Box sx={missing}>{t(messages.missingCard(id))}</Box>
  );
}
