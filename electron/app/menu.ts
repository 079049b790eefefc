import { join } from 'node:path';
import {
  app,
  dialog,
  Menu,
  shell,
  type BrowserWindow,
  type MenuItemConstructorOptions,
  type WebContents,
} from 'electron';
import { screenCommands, type MenuCommand } from '#shared/contract/calls';
import { productFolder } from '../services/product';
import { menuLanguage } from './language';
import { menuText, desktopText } from './messages';

type Item = MenuItemConstructorOptions;
type LabelledRole = Extract<keyof typeof menuText, Item['role']>;

const separator: Item = { type: 'separator' };

const role = (name: LabelledRole): Item => ({ role: name, label: menuText[name][menuLanguage()] });

/** An item has one key, so each further key gets a hidden one. */
const withKeys = (name: LabelledRole, ...keys: string[]): Item[] =>
  keys.map((key, index) => ({ ...role(name), accelerator: `CmdOrCtrl+${key}`, visible: index === 0 }));

async function showNotices(): Promise<void> {
  // Other programs cannot read inside the app's archive, so this file is shipped beside it.
  const file = join(app.isPackaged ? process.resourcesPath : join(productFolder, 'dist'), 'THIRD-PARTY-NOTICES.txt');
  const trouble = await shell.openPath(file);
  if (trouble !== '') dialog.showErrorBox(trouble, file);
}

/** Electron has no right-click menu of its own. This one appears only where the page shows none. */
export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText, editFlags }) => {
    if (!isEditable && selectionText === '') return;
    const copy = { ...role('copy'), enabled: editFlags.canCopy };
    const items = isEditable
      ? [{ ...role('cut'), enabled: editFlags.canCut }, copy, role('paste'), separator, role('selectAll')]
      : [copy];
    Menu.buildFromTemplate(items).popup({ window });
  });
}

export function installMenu(contents: WebContents, send: (command: MenuCommand) => void): void {
  const language = menuLanguage();
  const isMac = process.platform === 'darwin';
  const label = (key: keyof typeof menuText) => menuText[key][language];
  const item = (command: MenuCommand, accelerator?: string): Item => ({
    id: command,
    label: label(command),
    accelerator,
    click: () => send(command),
  });
  /** The page handles the key itself, so the menu only shows it. */
  const pageItem = (command: MenuCommand, key: string): Item => ({
    ...item(command, `CmdOrCtrl+${key}`),
    registerAccelerator: false,
    click(_item, _window, { triggeredByAccelerator }) {
      if (!triggeredByAccelerator) send(command);
      // macOS registers it regardless, and passes on the keys that the page left to a text field.
      else if (command === 'undo' || command === 'redo') contents[command]();
    },
  });

  const file = [
    item('openGame'),
    item('newWorkspace', 'CmdOrCtrl+N'),
    item('openWorkspace', 'CmdOrCtrl+O'),
    item('closeWorkspace'),
  ];
  file.push(separator, item('importFiles'), item('exportFiles'));
  const history = [pageItem('undo', 'Z'), pageItem('redo', isMac ? 'Shift+Z' : 'Y')];
  const screens = screenCommands.map((command, index) => pageItem(command, String(index + 1)));
  const clipboard = (['cut', 'copy', 'paste', 'selectAll'] as const).map(role);
  const display = [
    // The role's own key is Plus, which needs Shift.
    ...withKeys('zoomIn', '=', 'Plus', 'numadd'),
    ...withKeys('zoomOut', '-', 'numsub'),
    ...withKeys('resetZoom', '0', 'num0'),
    role('togglefullscreen'),
    role('toggleDevTools'),
  ];
  const view = [
    pageItem('palette', 'K'),
    separator,
    ...screens,
    pageItem('showBalance', 'B'),
    pageItem('showEncounters', 'E'),
    pageItem('showSync', 'G'),
    pageItem('toggleProblems', 'J'),
  ];
  const menus: Item[] = [
    { label: label('file'), submenu: isMac ? file : [...file, separator, role('quit')] },
    {
      label: label('edit'),
      submenu: [...history, separator, ...clipboard, separator, pageItem('replace', isMac ? 'Shift+F' : 'H')],
    },
    { label: label('view'), submenu: [...view, separator, ...display] },
  ];
  const help: Item = {
    role: 'help',
    label: desktopText.help[language],
    submenu: [
      pageItem('shortcuts', '/'),
      { id: 'notices', label: desktopText.notices[language], click: () => void showNotices() },
    ],
  };
  const macMenus: Item[] = [{ role: 'appMenu' }, ...menus, { role: 'windowMenu', label: label('window') }];
  Menu.setApplicationMenu(Menu.buildFromTemplate([...(isMac ? macMenus : menus), help]));
}
