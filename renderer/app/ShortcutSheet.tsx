import Close from '@mui/icons-material/Close';
import { Box, Chip, Dialog, DialogContent, DialogTitle, Typography } from '@mui/material';
import { isUsed } from '#shared/rules/game-parts';
import { closeDialog, toastChord } from '../kit/app-state';
import { IconAction } from '../kit/IconAction';
import { KeyHint } from '../kit/KeyHint';
import { shellMessages } from '../kit/messages';
import { useTranslate } from '../kit/use-language';
import { useNavigation } from '../session/navigation';
import { useWorkspace } from '../session/session-state';
import { screensOf } from './features';
import { screenShortcuts, shortcutMessages as messages, type Shortcut, type ShortcutGroup } from './shortcuts';
import { windowMessages } from './messages';

const sheetStyle = {
  columnWidth: 300,
  columnGap: 5,
  '& section': { breakInside: 'avoid', pb: 2.5 },
  '& dl': { m: 0 },
  '& dl > div': { minHeight: 25, display: 'flex', alignItems: 'center', gap: 1, borderTop: 1, borderColor: 'divider' },
  '& dt': { flex: 1 },
  '& dd': { m: 0, display: 'flex', gap: 0.5, whiteSpace: 'nowrap' },
  '& kbd': { color: 'text.primary', bgcolor: 'background.default' },
};

export function ShortcutSheet({ everywhere }: { everywhere: readonly Shortcut[] }) {
  const t = useTranslate();
  const screen = useNavigation((state) => state.screen);
  const workspace = useWorkspace();
  const screens = screensOf(workspace);
  const ofScreens = screenShortcuts.filter(isUsed(workspace.schema.uses));
  const isHere = (group: ShortcutGroup): boolean =>
    group.screens?.includes(screen.startsWith('table:') ? 'cards' : screen) === true;
  const groups: ShortcutGroup[] = [
    ...ofScreens.filter(isHere),
    {
      title: messages.everywhere,
      shortcuts: [
        ...everywhere,
        [messages.toInspector, 'F6'],
        [messages.toRail, 'Shift+F6'],
        [messages.toastAction, toastChord],
        [messages.submit, 'Ctrl+Enter'],
      ],
    },
    {
      title: windowMessages.screens,
      shortcuts: screens.flatMap(({ name, chord }): Shortcut[] => (chord ? [[name, chord]] : [])),
    },
    ...ofScreens.filter((group) => !isHere(group)),
  ];
  return (
    <Dialog open fullWidth maxWidth="lg" onClose={closeDialog} transitionDuration={100}>
      <DialogTitle>{t(messages.title)}</DialogTitle>
      <Box sx={{ position: 'absolute', top: 14, right: 16 }}>
        <IconAction icon={Close} label={shellMessages.close} onClick={closeDialog} />
      </Box>
      <DialogContent tabIndex={0} sx={{ pt: 0 }}>
        <Box sx={sheetStyle}>
          {groups.map((group) => (
            <section key={group.title.en}>
              <Typography variant="subtitle2" component="h3" sx={{ minHeight: 28, display: 'flex', gap: 1 }}>
                {t(group.title)}
                {isHere(group) && <Chip color="primary" variant="outlined" label={t(messages.here)} />}
              </Typography>
              <dl>
                {group.shortcuts.map(([does, ...chords]) => (
                  <div key={does.en}>
                    <dt>{t(does)}</dt>
                    <dd>
                      {chords.map((chord, index) => (
                        <KeyHint key={index} chord={typeof chord === 'string' ? chord : t(chord)} />
                      ))}
                    </dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </Box>
      </DialogContent>
    </Dialog>
  );
}
