// The commands behind the native menu, the shortcuts and the palette.
import { isValidElement } from 'react';
import type { Text } from '#shared/base/text';
import type { MenuCommand } from '#shared/contract/calls';
import { isFixed } from '#shared/schema/table';
import { tableOf } from '#shared/workspace/workspace';
import { commitCommand } from '../features/changes/commit-state';
import { remoteCommands } from '../features/changes/remote/commands';
import { regenerateAllDescriptions } from '../features/records/cards/description-actions';
import { recordMessages } from '../features/records/messages';
import { askToAdd } from '../features/records/record-actions';
import { tryChord } from '../features/sandbox/setup/try-record';
import { tryInspected } from '../features/sandbox/setup/TryButton';
import { proposeDrafts } from '../features/stage/skills/draft-actions';
import { skillScreenMessages } from '../features/stage/skills/messages';
import { transferCommands } from '../features/transfer/commands';
import { askForNewWorkspace, chooseAndOpen } from '../features/welcome/open-actions';
import { closeDialog, inBackground, openDialog, updateSettings, useApp } from '../kit/app-state';
import { enterPendingText, hasDialog } from '../kit/focus';
import { screenNames, shellMessages as messages } from '../kit/messages';
import { redo, undo } from '../session/edit';
import { closeWorkspace } from '../session/lifecycle';
import {
  screenChords,
  screenKinds,
  showKind,
  showScreen,
  updateView,
  useNavigation,
  type Screen,
} from '../session/navigation';
import { currentWorkspace, useSession } from '../session/session-state';
import { CommandPalette } from './CommandPalette';
import { shortcutMessages, type Shortcut } from './shortcuts';
import { ShortcutSheet } from './ShortcutSheet';

export interface AppCommand {
  label: Text;
  chords?: readonly string[];
  worksWithoutWorkspace?: true;
  run(): void;
}

/** A search box or a half-typed cell has its own undo. Whatever edits the workspace live is marked `data-app-undo`. */
export function wantsNativeUndo(): boolean {
  const focused = document.activeElement;
  const isTextBox =
    focused instanceof HTMLInputElement ? focused.type === 'text' : focused instanceof HTMLTextAreaElement;
  return isTextBox && focused?.closest('[data-app-undo]')?.getAttribute('data-app-undo') !== 'true';
}

const goTo = (screen: Screen): AppCommand => ({
  label: messages.goTo(screenNames[screen]),
  chords: [screenChords[screen]],
  run() {
    if (useNavigation.getState().screen !== screen) enterPendingText();
    showScreen(screen);
  },
});

const nativeOr = (name: 'undo' | 'redo', own: () => void) => (): void => {
  // Deprecated, but the only way to reach a text box's own undo from a menu.
  if (wantsNativeUndo()) document.execCommand(name);
  else own();
};

export const menuCommandTable: Record<MenuCommand, AppCommand> = {
  showCards: goTo('cards'),
  showRelics: goTo('relics'),
  showUnits: goTo('units'),
  showRules: goTo('rules'),
  showChanges: goTo('changes'),
  showSkills: goTo('skills'),
  showApprovals: goTo('approvals'),
  showStage: goTo('stage'),
  showSandbox: goTo('sandbox'),
  showBalance: goTo('balance'),
  showEncounters: goTo('encounters'),
  showSync: goTo('sync'),
  undo: { label: messages.undo, chords: ['Ctrl+Z'], worksWithoutWorkspace: true, run: nativeOr('undo', undo) },
  redo: {
    label: messages.redo,
    chords: ['Ctrl+Y', 'Ctrl+Shift+Z'],
    worksWithoutWorkspace: true,
    run: nativeOr('redo', redo),
  },
  toggleProblems: {
    label: messages.toggleProblems,
    chords: ['Ctrl+J'],
    run: () => useNavigation.setState(({ problemsOpen }) => ({ problemsOpen: !problemsOpen })),
  },
  palette: {
    label: messages.jumpTo,
    chords: ['Ctrl+K'],
    run: () => openDialog(<CommandPalette commands={paletteCommands()} />),
  },
  shortcuts: {
    label: shortcutMessages.title,
    chords: ['F1', 'Ctrl+/'],
    worksWithoutWorkspace: true,
    run: showShortcuts,
  },
  newWorkspace: { label: messages.newWorkspace, worksWithoutWorkspace: true, run: askForNewWorkspace },
  openWorkspace: { label: messages.openFolder, worksWithoutWorkspace: true, run: chooseAndOpen },
  ...transferCommands,
  closeWorkspace: { label: messages.closeWorkspace, run: () => inBackground(closeWorkspace()) },
};

function showShortcuts(): void {
  const ofScreens = Object.values(screenChords);
  const everywhere = Object.values(menuCommandTable).flatMap(({ label, chords = [] }): Shortcut[] =>
    chords[0] === undefined || ofScreens.includes(chords[0]) ? [] : [[label, ...chords]],
  );
  openDialog(<ShortcutSheet everywhere={everywhere} />);
}

function paletteCommands(): AppCommand[] {
  const { palette: _, ...menu } = menuCommandTable;
  const showCardsAs = (gallery: boolean) => () => {
    showKind('cards');
    updateView('cards', { gallery });
  };
  const trial = tryInspected();
  return [
    ...(trial ? [{ ...trial, chords: [tryChord] }] : []),
    ...Object.values({ ...menu, undo: { ...menu.undo, run: undo }, redo: { ...menu.redo, run: redo } }),
    ...currentWorkspace()
      .schema.tables.filter((table) => !isFixed(table))
      .map((table) => ({ label: recordMessages.add(table), run: () => askToAdd(table.id) })),
    ...[...screenKinds.units, ...screenKinds.encounters, ...screenKinds.rules].map((kind) => ({
      label: messages.goTo(tableOf(currentWorkspace(), kind).name),
      run: () => showKind(kind),
    })),
    { label: messages.goTo(recordMessages.gallery), run: showCardsAs(true) },
    { label: messages.goTo(recordMessages.table), run: showCardsAs(false) },
    regenerateAllDescriptions,
    { label: skillScreenMessages.proposeDrafts, run: proposeDrafts },
    commitCommand,
    ...remoteCommands,
    { label: messages.useKorean, run: () => updateSettings({ language: 'ko' }) },
    { label: messages.useEnglish, run: () => updateSettings({ language: 'en' }) },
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
