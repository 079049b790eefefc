// Where the user is: the screen, and each table's selection and filters.
import { create } from 'zustand';
import { text, type Text } from '#shared/base/text';
import { switchedOff } from '#shared/rules/game-parts';
import { asKind, type Kind } from '#shared/schema/kind';
import type { Table } from '#shared/schema/table';
import type { Address } from '#shared/workspace/entry';
import { successorOf, successorTable } from '#shared/workspace/successor';
import { tableOf, type Workspace } from '#shared/workspace/workspace';
import { notify } from '../kit/app-state';
import { followLayout, viewAfter } from './follow-columns';
import { currentWorkspace, useSession } from './session-state';

export const screenKinds = {
  cards: ['cards'],
  relics: ['relics', 'battlePotions'],
  units: ['units', 'summons'],
  encounters: ['encounters', 'decks', 'runs'],
  rules: [
    'classes',
    'pools',
    'archetypes',
    'elements',
    'tags',
    'statuses',
    'cardTypes',
    'cardKeywords',
    'wordings',
    'classCombos',
    'constants',
  ],
  skills: ['skills'],
} as const satisfies Record<string, readonly Kind[]>;

export type RecordScreenName = keyof typeof screenKinds;
type BuiltInScreen = RecordScreenName | 'stage' | 'sandbox' | 'balance' | 'approvals' | 'sync' | 'changes';
/** Each of a team's own tables is a screen. */
export type Screen = BuiltInScreen | `table:${string}`;
const recordScreens: readonly RecordScreenName[] = ['cards', 'relics', 'units', 'encounters', 'rules', 'skills'];

/** By key and column id, so that it stays with its record through sorting and edits. */
export interface CellAddress {
  /** Without one, the first row. */
  key?: string;
  column: string;
}

export interface TableView {
  active?: CellAddress;
  /** The far corner of a selected range. */
  corner?: CellAddress;
  search: string;
  filters: Readonly<Record<string, readonly string[]>>;
  sort?: { column: string; descending: boolean };
  gallery: boolean;
  /** Rows just added, which show here whatever the filters and the order say. */
  added?: { keys: readonly string[]; after?: string };
  /** The user jumped here, so the active record must come into view, past the filters if need be. */
  arriving?: boolean;
}

export interface ApprovalsView {
  tab: 'inbox' | 'log' | 'approvers' | 'game';
  /** A proposal's id. In the log it may also be `baseline`. */
  selected?: string;
  /** The log's filter. */
  skill?: string;
}

export interface Navigation {
  screen: Screen;
  kindOnScreen: Partial<Record<Screen, Kind>>;
  views: Partial<Record<Kind, TableView>>;
  inspectorTab: string;
  /** Undefined until the user says, or the first error opens the panel. */
  problemsOpen?: boolean;
  approvals: ApprovalsView;
}

const start: Navigation = {
  screen: 'cards',
  kindOnScreen: {},
  views: {},
  inspectorTab: 'form',
  approvals: { tab: 'inbox' },
};
const plainView: TableView = { search: '', filters: {}, gallery: false };

export const useNavigation = create<Navigation>(() => start);
export const resetNavigation = (): void => useNavigation.setState(start, true);

export const viewOf = (kind: Kind): TableView => useNavigation.getState().views[kind] ?? plainView;
export const useView = (kind: Kind): TableView => useNavigation((state) => state.views[kind] ?? plainView);

export const updateView = (kind: Kind, patch: Partial<TableView>): void =>
  useNavigation.setState(({ views }) => ({ views: { ...views, [kind]: { ...viewOf(kind), ...patch } } }));

export const showScreen = (screen: Screen): void => useNavigation.setState({ screen });

export const showApprovals = (approvals: ApprovalsView): void =>
  useNavigation.setState({ screen: 'approvals', approvals });

export const screenOf = (kind: Kind): Screen =>
  recordScreens.find((name) => screenKinds[name].some((shown) => shown === kind)) ?? `table:${kind}`;

/** Undefined on a screen that is no table. */
export function kindShown(): Kind | undefined {
  const { screen, kindOnScreen } = useNavigation.getState();
  if (screen.startsWith('table:')) return asKind(screen.slice('table:'.length));
  const name = recordScreens.find((each) => each === screen);
  return name && (kindOnScreen[name] ?? screenKinds[name][0]);
}

/** A screen's tabs: those of its tables that the game has. */
export const kindsOnScreen = (workspace: Workspace, screen: RecordScreenName): Kind[] =>
  screenKinds[screen].filter((kind) => !tableOf(workspace, kind).isHidden);

export function showKind(kind: Kind): void {
  const { isHidden, name, part } = tableOf(currentWorkspace(), kind);
  if (isHidden && part) return notify(switchedOff(name, part));
  const screen = screenOf(kind);
  useNavigation.setState(({ kindOnScreen }) => ({ screen, kindOnScreen: { ...kindOnScreen, [screen]: kind } }));
}

export function showRecord({ kind, key }: Address, column = 'name'): void {
  showKind(kind);
  updateView(kind, { active: { key, column }, corner: undefined, arriving: true });
}

function followTable(old: Table, table: Table | undefined): void {
  const { [old.id]: view, ...views } = useNavigation.getState().views;
  const isShown = useNavigation.getState().screen === screenOf(old.id);
  useNavigation.setState({
    views: table && view ? { ...views, [table.id]: viewAfter(view, old, table) } : views,
    ...(table && isShown && { screen: screenOf(table.id) }),
  });
  if (table) followLayout(old, table);
}

// A renamed record stays selected, and a renamed table or column in view, however it was renamed.
let shownWorkspace = currentWorkspace();
useSession.subscribe(({ root }) => {
  const [before, workspace] = [shownWorkspace, currentWorkspace()];
  shownWorkspace = workspace;
  if (workspace === before || root === '') return;
  for (const old of before.schema.tables) {
    const table = successorTable(before, workspace, old.id);
    if (table !== old) followTable(old, table);
    const active = table && viewOf(table.id).active;
    if (active?.key === undefined) continue;
    const successor = successorOf(before, workspace, { kind: old.id, key: active.key });
    if (successor && successor.key !== active.key)
      updateView(successor.kind, { active: { ...active, key: successor.key }, corner: undefined });
  }
});

export const screenNames: Record<BuiltInScreen, Text> = {
  cards: text('Cards', '카드'),
  relics: text('Relics', '유물'),
  units: text('Summons & units', '소환수·유닛'),
  encounters: text('Encounters', '인카운터'),
  rules: text('Rules', '규칙'),
  skills: text('Skills', '스킬'),
  sandbox: text('Sandbox', '샌드박스'),
  balance: text('Balance', '밸런스'),
  stage: text('Stage', '스테이지'),
  approvals: text('Approvals', '승인'),
  sync: text('Sync', '동기화'),
  changes: text('Changes', '변경 사항'),
};
