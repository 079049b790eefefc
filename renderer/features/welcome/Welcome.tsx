import AddBoxOutlined from '@mui/icons-material/AddBoxOutlined';
import AutoAwesomeOutlined from '@mui/icons-material/AutoAwesomeOutlined';
import Close from '@mui/icons-material/Close';
import CloudDownloadOutlined from '@mui/icons-material/CloudDownloadOutlined';
import FolderOpenOutlined from '@mui/icons-material/FolderOpenOutlined';
import SportsEsportsOutlined from '@mui/icons-material/SportsEsportsOutlined';
import TableChartOutlined from '@mui/icons-material/TableChartOutlined';
import { Alert, alpha, Box, Button, ButtonBase, ListItemButton, Typography } from '@mui/material';
import { useState } from 'react';
import type { Text } from '#shared/base/text';
import { inBackground, useApp } from '../../kit/app-state';
import { call } from '../../kit/host/host';
import { IconAction, type Icon } from '../../kit/IconAction';
import { useStrayFocus } from '../../kit/keep-focus';
import logo from '../../kit/logo.svg';
import { shellMessages } from '../../kit/messages';
import { Preferences } from '../../kit/Preferences';
import { useTranslate } from '../../kit/use-language';
import { openFolder, refreshInfo, showOpenFailure } from '../../session/lifecycle';
import { askToOpenGame } from '../records/game/OpenGameDialog';
import { welcomeMessages as messages } from './messages';
import { askForNewWorkspace, askToClone, bringSpreadsheet, chooseAndOpen, openSample } from './open-actions';
import { SampleHand } from './SampleHand';

interface WayProps {
  icon: Icon;
  title: Text;
  detail: Text;
  onClick(): void;
}

function Way({ icon: WayIcon, title, detail, onClick }: WayProps) {
  const t = useTranslate();
  return (
    <ButtonBase
      onClick={onClick}
      sx={{
        p: 1.75,
        gap: 1.75,
        justifyContent: 'flex-start',
        textAlign: 'left',
        font: 'inherit',
        bgcolor: 'background.paper',
        border: 1,
        borderColor: 'divider',
        borderRadius: 1.5,
        '&:hover': { borderColor: 'primary.main' },
      }}
    >
      <WayIcon color="primary" sx={{ fontSize: 26 }} />
      <Box component="span" sx={{ minWidth: 0 }}>
        <Typography variant="h6" component="span" sx={{ display: 'block' }}>
          {t(title)}
        </Typography>
        <Typography color="textSecondary" component="span">
          {t(detail)}
        </Typography>
      </Box>
    </ButtonBase>
  );
}

export function Welcome() {
  const t = useTranslate();
  const info = useApp((app) => app.info);
  const openFailure = useApp((app) => app.openFailure);
  const [busy, setBusy] = useState(false);
  const attempt = (opening: Promise<void>): void => {
    setBusy(true);
    opening.catch(showOpenFailure).finally(() => setBusy(false));
  };
  const parent = info?.defaultParent ?? '';

  return (
    <Box
      component="main"
      sx={({ palette }) => ({
        height: '100%',
        overflow: 'hidden auto',
        display: 'grid',
        placeItems: 'center',
        background: `radial-gradient(60% 70% at 72% 50%, ${alpha(palette.primary.main, 0.16)}, transparent)`,
      })}
    >
      <Box sx={{ position: 'fixed', top: 10, right: 12, display: 'flex', alignItems: 'center', gap: 0.75 }}>
        <Preferences />
      </Box>
      <Box
        sx={{
          width: 'min(1320px, 88vw)',
          py: 4,
          display: 'grid',
          gridTemplateColumns: { md: '460px 1fr' },
          gap: 4,
          '& > :last-child': { display: { xs: 'none', md: 'grid' } },
        }}
      >
        <Box
          ref={useStrayFocus()}
          inert={busy}
          sx={{ display: 'flex', flexDirection: 'column', gap: 1.25, opacity: busy ? 0.6 : 1 }}
        >
          <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
            <img src={logo} alt="" width={48} height={48} />
            <Typography component="h1" sx={{ fontSize: 34, fontWeight: 750, letterSpacing: -0.8 }}>
              Cardwright
            </Typography>
          </Box>
          <Typography color="textSecondary" sx={{ fontSize: 15, mb: 1.5 }}>
            {t(messages.tagline)}
          </Typography>
          {openFailure && <Alert severity="error">{t(openFailure)}</Alert>}
          <Way
            icon={SportsEsportsOutlined}
            title={shellMessages.openGame}
            detail={messages.gameDetail}
            onClick={askToOpenGame}
          />
          <Way
            icon={TableChartOutlined}
            title={messages.spreadsheet}
            detail={messages.spreadsheetDetail}
            onClick={() => inBackground(bringSpreadsheet())}
          />
          <Way
            icon={AddBoxOutlined}
            title={messages.template}
            detail={messages.templateDetail}
            onClick={askForNewWorkspace}
          />
          <Box sx={{ display: 'flex', flexWrap: 'wrap', justifyContent: 'space-between' }}>
            <Button
              startIcon={<AutoAwesomeOutlined />}
              title={t(messages.trySampleDetail(parent))}
              onClick={() => attempt(openSample(parent))}
            >
              {t(messages.trySample)}
            </Button>
            <Button startIcon={<FolderOpenOutlined />} title={t(messages.openDetail)} onClick={chooseAndOpen}>
              {t(shellMessages.openFolder)}
            </Button>
            <Button startIcon={<CloudDownloadOutlined />} title={t(messages.cloneDetail)} onClick={askToClone}>
              {t(messages.clone)}
            </Button>
          </Box>
          {info && info.recent.length > 0 && (
            <Box component="section" aria-label={t(messages.recent)} sx={{ mt: 1.5 }}>
              <Typography variant="subtitle2" component="h2" color="textSecondary" sx={{ mb: 0.5 }}>
                {t(messages.recent)}
              </Typography>
              {info.recent.map(({ root, name, missing }) => (
                <Box key={root} sx={{ display: 'flex', alignItems: 'center', mx: -1 }}>
                  <ListItemButton
                    disabled={missing}
                    onClick={() => attempt(openFolder(root))}
                    sx={{ minWidth: 0, px: 1, py: 0.6, gap: 1.5, borderRadius: 1 }}
                  >
                    <Typography noWrap color="primary" sx={{ flex: 'none', maxWidth: '50%', fontWeight: 600 }}>
                      {name}
                    </Typography>
                    <Typography noWrap color="textSecondary" title={root}>
                      {missing ? `${t(messages.missing)}: ${root}` : root}
                    </Typography>
                  </ListItemButton>
                  <IconAction
                    icon={Close}
                    label={messages.forget}
                    onClick={() => inBackground(call('recent.forget', { root }).then(refreshInfo))}
                  />
                </Box>
              ))}
            </Box>
          )}
        </Box>
        <SampleHand />
      </Box>
    </Box>
  );
}
