import SyncAlt from '@mui/icons-material/SyncAlt';
import { Box, ButtonBase, Typography } from '@mui/material';
import { linkKindsFor } from '#shared/storage/links';
import { EmptyState } from '../../../kit/EmptyState';
import { useTranslate } from '../../../kit/use-language';
import { useUses } from '../../../session/game-parts';
import { linkWords, syncMessages as messages } from './messages';
import { linkIcons } from './parts';
import { chooseProject } from './sync-actions';

export function Invitation() {
  const t = useTranslate();
  const uses = useUses();
  return (
    <EmptyState icon={SyncAlt} title={messages.welcome} detail={messages.welcomeDetail}>
      <Box sx={{ mt: 1.5, display: 'flex', flexWrap: 'wrap', justifyContent: 'center', gap: 2 }}>
        {linkKindsFor(uses).map((kind) => {
          const KindIcon = linkIcons[kind];
          return (
            <ButtonBase
              key={kind}
              onClick={() => chooseProject(kind, true)}
              sx={{
                width: 250,
                p: 2.5,
                flexDirection: 'column',
                justifyContent: 'flex-start',
                gap: 1,
                font: 'inherit',
                border: 1,
                borderColor: 'divider',
                borderRadius: 2,
                '&:hover': { borderColor: 'primary.main', bgcolor: 'action.hover' },
              }}
            >
              <KindIcon color="primary" sx={{ fontSize: 32 }} />
              <Typography variant="subtitle2" component="span">
                {t(linkWords[kind].link)}
              </Typography>
              <Typography variant="body2" component="span" color="textSecondary">
                {t(linkWords[kind].about)}
              </Typography>
            </ButtonBase>
          );
        })}
      </Box>
    </EmptyState>
  );
}
