// The commands behind the native menu, the shortcuts and the palette.
import { isValidElement } from 'react';
import type { MenuCommand } from '#shared/contract/calls';
import { replaceCommand } from '../features/records/replace/ReplaceDialog';
import { tryChord } from '../features/sandbox/setup/try-record';
import { tryInspected } from '../features/sandbox/setup/TryButton';
import { transferCommands } from '../features/transfer/commands';
import { askToOpenGame } from '../features/records/game/OpenGameDialog';
import { askForNewWorkspace, chooseAndOpen } from '../features/welcome/open-actions';
import { closeDialog, inBackground, openDialog, updateSettings, useApp } from '../kit/app-state';
import { enterPendingText, hasDialog } from '../kit/focus';
import { shellMessages as messages } from '../kit/messages';
import { redo, undo } from '../session/edit';
import type { AppCommand, ScreenEntry } from '../session/feature';
import { closeWorkspace } from '../session/lifecycle';
import { showScreen, useNavigation, type Screen } from '../session/navigation';
import { currentWorkspace, useSession } from '../session/session-state';
import { CommandPalette } from './CommandPalette';
import { features, screensOf } from './features';
import { shortcutMessages, type Shortcut } from './shortcuts';
import { ShortcutSheet } from './ShortcutSheet';
import { windowMessages } from './messages';

/** A search box or a half-typed cell has its own undo. Whatever edits the workspace live is marked `data-app-undo`. */
export function wantsNativeUndo(): boolean {
  const focused = document.activeElement;
  const isTextBox =
    focused instanceof HTMLInputElement ? focused.type === 'text' : focused instanceof HTMLTextAreaElement;
  return isTextBox && focused?.closest('[data-app-undo]')?.getAttribute('data-app-undo') !== 'true';
}

const commandOfScreen = ({ id, name, chord }: ScreenEntry): AppCommand => ({
  label: messages.goTo(name),
  chords: chord === undefined ? [] : [chord],
  run() {
    if (useNavigation.getState().screen !== id) enterPendingText();
    showScreen(id);
  },
});

const screenOfMenuItem = {
  showCards: 'cards',
  showRelics: 'relics',
  showUnits: 'units',
  showRules: 'rules',
  showChanges: 'changes',
  showSkills: 'skills',
  showApprovals: 'approvals',
  showStage: 'stage',
  showSandbox: 'sandbox',
  showBalance: 'balance',
  showEncounters: 'encounters',
  showSync: 'sync',
} satisfies Partial<Record<MenuCommand, Screen>>;

type ScreenMenuItem = keyof typeof screenOfMenuItem;

const nativeOr = (name: 'undo' | 'redo', own: () => void) => (): void => {
  // Deprecated, but the only way to reach a text box's own undo from a menu.
  if (wantsNativeUndo()) document.execCommand(name);
  else own();
};

export const menuCommandTable: Record<Exclude<MenuCommand, ScreenMenuItem>, AppCommand> = {
  undo: { label: messages.undo, chords: ['Ctrl+Z'], worksWithoutWorkspace: true, run: nativeOr('undo', undo) },
  redo: {
    label: windowMessages.redo,
    chords: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    worksWithoutWorkspace: true,
    run: nativeOr('redo', redo),
  },
  replace: replaceCommand,
  toggleProblems: {
    label: windowMessages.toggleProblems,
    chords: ['Ctrl+J'],
    run: () => useNavigation.setState(({ problemsOpen }) => ({ problemsOpen: !problemsOpen })),
  },
  palette: {
    label: windowMessages.jumpTo,
    chords: ['Ctrl+K'],
    run: () => openDialog(<CommandPalette commands={paletteCommands()} />),
  },
  shortcuts: {
    label: shortcutMessages.title,
    chords: ['F1', 'Ctrl+/'],
    worksWithoutWorkspace: true,
    run: showShortcuts,
  },
  openGame: { label: messages.openGame, worksWithoutWorkspace: true, run: askToOpenGame },
  newWorkspace: { label: messages.newWorkspace, worksWithoutWorkspace: true, run: askForNewWorkspace },
  openWorkspace: { label: messages.openFolder, worksWithoutWorkspace: true, run: chooseAndOpen },
  ...transferCommands,
  closeWorkspace: { label: windowMessages.closeWorkspace, run: () => inBackground(closeWorkspace()) },
};

const screenCommands = (): AppCommand[] => screensOf(currentWorkspace()).map(commandOfScreen);

export const commandOfChord = (chord: string): AppCommand | undefined =>
  [...screenCommands(), ...Object.values(menuCommandTable)].find(({ chords }) => chords?.includes(chord));

const showsScreen = (item: MenuCommand): item is ScreenMenuItem => item in screenOfMenuItem;

export function runMenuItem(item: MenuCommand): void {
  if (!showsScreen(item)) return runCommand(menuCommandTable[item]);
  const screen = screensOf(currentWorkspace()).find(({ id }) => id === screenOfMenuItem[item]);
  if (screen) runCommand(commandOfScreen(screen));
}

function showShortcuts(): void {
  const everywhere = Object.values(menuCommandTable).flatMap(({ label, chords = [] }): Shortcut[] =>
    chords.length === 0 ? [] : [[label, ...chords]],
  );
  openDialog(<ShortcutSheet everywhere={everywhere} />);
}

function paletteCommands(): AppCommand[] {
  const { palette: _, ...menu } = menuCommandTable;
  const trial = tryInspected();
  return [
    ...(trial ? [{ ...trial, chords: [tryChord] }] : []),
    ...screenCommands(),
    ...Object.values({ ...menu, undo: { ...menu.undo, run: undo }, redo: { ...menu.redo, run: redo } }),
    ...features.flatMap((feature) => feature.commands?.(currentWorkspace()) ?? []),
    { label: windowMessages.useKorean, run: () => updateSettings({ language: 'ko' }) },
    { label: windowMessages.useEnglish, run: () => updateSettings({ language: 'en' }) },
    ...(['light', 'dark', 'system'] as const).map((theme) => ({
      label: messages.themes[theme],
      run: () => updateSettings({ theme }),
    })),
  ];
}

/** The palette and the shortcut sheet hold nothing that could be lost. */
function isGlancing(): boolean {
  const { dialog } = useApp.getState();
  return isValidElement(dialog) && (dialog.type === CommandPalette || dialog.type === ShortcutSheet);
}

const undoesTyping = (command: AppCommand): boolean =>
  (command === menuCommandTable.undo || command === menuCommandTable.redo) &&
  (wantsNativeUndo() || Boolean(document.activeElement?.closest('[data-app-undo]')));

export function runCommand(command: AppCommand): void {
  const { root, conflicts } = useSession.getState();
  if (conflicts.length > 0 || (root === '' && !command.worksWithoutWorkspace)) return;
  if (hasDialog() && !undoesTyping(command)) {
    // It would take the place of a dialog that is being filled in, or act unseen behind it.
    if (!isGlancing()) return;
    closeDialog();
  }
  command.run();
}
