import ExpandMore from '@mui/icons-material/ExpandMore';
import KeyboardOutlined from '@mui/icons-material/KeyboardOutlined';
import Redo from '@mui/icons-material/Redo';
import Search from '@mui/icons-material/Search';
import Undo from '@mui/icons-material/Undo';
import { Box, ButtonBase, Typography } from '@mui/material';
import { verbatim } from '#shared/base/text';
import { workspaceName } from '#shared/workspace/workspace';
import { RemoteButtons } from '../features/changes/remote/RemoteButtons';
import { TransferButtons } from '../features/transfer/TransferButtons';
import { welcomeMessages } from '../features/welcome/messages';
import { askToClone } from '../features/welcome/open-actions';
import { chooseParts } from '../features/welcome/UsesDialog';
import { IconAction } from '../kit/IconAction';
import { KeyHint } from '../kit/KeyHint';
import logo from '../kit/logo.svg';
import { MenuButton } from '../kit/MenuButton';
import { shellMessages as messages } from '../kit/messages';
import { Preferences } from '../kit/Preferences';
import { useTranslate } from '../kit/use-language';
import { redo, undo } from '../session/edit';
import { useSession } from '../session/session-state';
import { menuCommandTable as commands, runCommand } from './commands';
import { windowMessages } from './messages';

const side = { flex: 1, minWidth: 0, display: 'flex', alignItems: 'center', gap: 0.75 };

export function TopBar() {
  const t = useTranslate();
  const name = useSession(({ workspace, root }) => workspaceName(workspace) || (root.split(/[\\/]/).at(-1) ?? ''));
  const canUndo = useSession((session) => session.undo.length > 0);
  const canRedo = useSession((session) => session.redo.length > 0);
  const items = [
    { ...chooseParts, endsGroup: true },
    commands.openWorkspace,
    { label: welcomeMessages.clone, run: askToClone },
    commands.openGame,
    commands.newWorkspace,
    commands.closeWorkspace,
  ];
  return (
    <Box
      component="header"
      sx={{
        height: 44,
        flex: 'none',
        pr: 1.5,
        display: 'flex',
        alignItems: 'center',
        gap: 2,
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <Box sx={side}>
        <Box component="img" src={logo} alt="Cardwright" sx={{ width: 72, height: 26, flex: 'none' }} />
        <MenuButton
          label={verbatim(name)}
          items={items}
          color="inherit"
          endIcon={<ExpandMore />}
          sx={{ fontSize: 14, fontWeight: 650, overflow: 'hidden' }}
        />
        {/* The focus stays in the table, where the next key is meant to go. */}
        <Box onMouseDown={(event) => event.preventDefault()} sx={{ display: 'flex', gap: 0.5 }}>
          <IconAction repeats icon={Undo} label={messages.undo} chord="Ctrl+Z" disabled={!canUndo} onClick={undo} />
          <IconAction
            repeats
            icon={Redo}
            label={windowMessages.redo}
            chord="Ctrl+Y"
            disabled={!canRedo}
            onClick={redo}
          />
        </Box>
      </Box>
      <ButtonBase
        onClick={() => runCommand(commands.palette)}
        sx={{
          width: 'clamp(150px, 100vw - 820px, 380px)',
          height: 30,
          px: 1,
          gap: 1,
          font: 'inherit',
          color: 'text.secondary',
          bgcolor: 'background.paper',
          border: 1,
          borderColor: 'divider',
          borderRadius: 1,
        }}
      >
        <Search />
        <Typography noWrap component="span" sx={{ flex: 1, textAlign: 'left' }}>
          {t(windowMessages.jumpTo)}
        </Typography>
        <KeyHint chord="Ctrl+K" />
      </ButtonBase>
      <Box sx={{ ...side, justifyContent: 'flex-end', minWidth: 'fit-content' }}>
        <TransferButtons />
        <RemoteButtons />
        <Preferences />
        <IconAction
          icon={KeyboardOutlined}
          label={commands.shortcuts.label}
          chord="F1"
          onClick={() => runCommand(commands.shortcuts)}
        />
      </Box>
    </Box>
  );
}
