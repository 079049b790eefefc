import LockOpenOutlined from '@mui/icons-material/LockOpenOutlined';
import { Box, Button, IconButton, Typography } from '@mui/material';
import { scriptName } from '#shared/lock/game-code';
import { inBackground, openDialog } from '../../../kit/app-state';
import { card } from '../../../kit/Panes';
import { useTranslate } from '../../../kit/use-language';
import { useGame } from '../../lock/game-state';
import { CoverDialog, proposeCover } from './game-actions';
import { linkedGameMessages as messages } from './messages';

export function CoveredList() {
  const t = useTranslate();
  const covered = useGame((game) => game.covered);
  return (
    <Box component="section" aria-label={t(messages.covered)} sx={card}>
      <Box sx={{ mb: 0.5, display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}>
        <Typography variant="h6" component="h3">
          {t(messages.covered)}
        </Typography>
        <Button onClick={() => openDialog(<CoverDialog />)}>{t(messages.coverMore)}</Button>
      </Box>
      {covered.length === 0 && <Typography color="textSecondary">{t(messages.noneCovered)}</Typography>}
      <Box component="ul" sx={{ m: 0, p: 0, columns: '280px', columnGap: 4 }}>
        {covered.map((target) => (
          <Box
            component="li"
            key={target}
            sx={{ display: 'flex', alignItems: 'center', breakInside: 'avoid', borderTop: 1, borderColor: 'divider' }}
          >
            <Typography noWrap title={target} sx={{ flex: 1 }}>
              {scriptName(target)}
            </Typography>
            <IconButton
              title={t(messages.release(scriptName(target)))}
              onClick={() => inBackground(proposeCover(target, true))}
            >
              <LockOpenOutlined />
            </IconButton>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
