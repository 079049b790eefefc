import { Box, Button, Dialog, DialogContent, DialogTitle, LinearProgress, Typography } from '@mui/material';
import { GiPokerHand } from 'react-icons/gi';
import type { RunPlan } from '#shared/battle/run/run-plan';
import type { Run } from '#shared/battle/run/run-state';
import { builtIn } from '#shared/schema/built-in';
import { unitColumns } from '#shared/schema/tables/units';
import { nameOfId } from '#shared/workspace/workspace';
import { closeDialog, openDialog } from '../../../kit/app-state';
import { useTranslate } from '../../../kit/use-language';
import { useWorkspace } from '../../../session/session-state';
import { battleMessages } from '../battle/messages';
import { arenaColors } from '../look/colors';
import { Portrait } from '../look/Portrait';
import { DeckFaces, Gold, ItemBadge } from './Goods';
import { runMessages as messages } from './messages';

export function RunHud({ plan, run }: { plan: RunPlan; run: Run }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  const { hp, maxHp, gold, deck, relics, potions = [], path } = run;
  const showDeck = (): void =>
    openDialog(
      <Dialog open fullWidth maxWidth="lg" onClose={closeDialog}>
        <DialogTitle>{t(messages.cards(deck.length))}</DialogTitle>
        <DialogContent tabIndex={0} sx={{ '&&': { pt: 1 } }}>
          <DeckFaces deck={deck} width={150} />
        </DialogContent>
      </Dialog>,
    );
  return (
    <Box
      role="status"
      sx={{
        flex: 'none',
        px: 2,
        py: 1,
        display: 'flex',
        alignItems: 'center',
        gap: 2.5,
        background: arenaColors.panel,
        borderBottom: `1px solid ${arenaColors.line}`,
      }}
    >
      <Portrait unit={plan.hero} side="hero" size={38} />
      <Box sx={{ width: 190, ml: -1, flex: 'none' }}>
        <Typography sx={{ mb: 0.25, display: 'flex', justifyContent: 'space-between', fontWeight: 700 }}>
          <span>{t(nameOfId(workspace, 'units', plan.hero))}</span>
          <span>
            {hp} / {maxHp}
          </span>
        </Typography>
        <LinearProgress
          variant="determinate"
          aria-label={t(unitColumns.hp.name)}
          color={hp * 3 < maxHp ? 'error' : 'success'}
          value={(100 * hp) / maxHp}
          sx={{ height: 8, borderRadius: 4, bgcolor: arenaColors.line }}
        />
      </Box>
      <Gold amount={gold} />
      <Button color="inherit" startIcon={<GiPokerHand />} onClick={showDeck} sx={{ fontSize: 14 }}>
        {t(messages.cards(deck.length))}
      </Button>
      <Box role="group" aria-label={t(builtIn.relics.name)} sx={{ flex: 1, display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {relics.map((id, index) => (
          <ItemBadge key={index} of={{ kind: 'relics', id }} />
        ))}
      </Box>
      {potions.length > 0 && (
        <Box role="group" aria-label={t(battleMessages.potions)} sx={{ display: 'flex', gap: 1 }}>
          {potions.map((id, index) => (
            <ItemBadge key={index} of={{ kind: 'battlePotions', id }} />
          ))}
        </Box>
      )}
      <Typography sx={{ fontWeight: 700, fontSize: 14 }}>
        {t(messages.floor(path.length, plan.floors.length))}
      </Typography>
    </Box>
  );
}

/** What relics and the game's mechanics did on the way here. */
export function RunNewsList({ run: { news = [] } }: { run: Run }) {
  const t = useTranslate();
  const workspace = useWorkspace();
  return (
    <Box
      role="status"
      sx={{
        flex: 'none',
        display: 'flex',
        flexWrap: 'wrap',
        justifyContent: 'center',
        columnGap: 3,
        maxHeight: 96,
        overflowY: 'auto',
      }}
    >
      {news.map(({ by, line }, index) => (
        <Box key={index} sx={{ pt: 1, pb: 0.25, display: 'flex', alignItems: 'center', gap: 1 }}>
          <ItemBadge of={by} size={20} />
          <b style={{ color: arenaColors.gold }}>{t(nameOfId(workspace, by.kind, by.id))}</b> {t(line)}
        </Box>
      ))}
    </Box>
  );
}
