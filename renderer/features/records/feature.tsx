import DiamondOutlined from '@mui/icons-material/DiamondOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import MapOutlined from '@mui/icons-material/MapOutlined';
import StyleOutlined from '@mui/icons-material/StyleOutlined';
import TuneOutlined from '@mui/icons-material/TuneOutlined';
import { shownTables } from '#shared/schema/schema';
import { isFixed, sharedFileOf } from '#shared/schema/table';
import { tableOf } from '#shared/workspace/workspace';
import { shellMessages } from '../../kit/messages';
import type { Feature, ScreenEntry } from '../../session/feature';
import {
  kindsOnScreen,
  screenKinds,
  screenNames,
  showKind,
  updateView,
  type RecordScreenName,
} from '../../session/navigation';
import { regenerateAllDescriptions } from './cards/description-actions';
import { DeferredForm } from './inspector/Inspector';
import { inspectorMessages } from './inspector/messages';
import { FileEditor } from './inspector/FileEditor';
import { recordMessages as messages } from './messages';
import { askToAdd } from './record-actions';
import { RecordScreen } from './RecordScreen';
import type { RecordSlots } from './slots';

const showCardsAs = (gallery: boolean) => (): void => {
  showKind('cards');
  updateView('cards', { gallery });
};

const screens: readonly (ScreenEntry & { id: RecordScreenName })[] = [
  { id: 'cards', name: screenNames.cards, icon: StyleOutlined, chord: 'Ctrl+1', page: <RecordScreen screen="cards" /> },
  {
    id: 'relics',
    name: screenNames.relics,
    icon: DiamondOutlined,
    chord: 'Ctrl+2',
    page: <RecordScreen screen="relics" />,
  },
  {
    id: 'units',
    name: screenNames.units,
    icon: GroupsOutlined,
    chord: 'Ctrl+3',
    page: <RecordScreen screen="units" />,
  },
  {
    id: 'encounters',
    name: screenNames.encounters,
    icon: MapOutlined,
    chord: 'Ctrl+E',
    page: <RecordScreen screen="encounters" />,
  },
  { id: 'rules', name: screenNames.rules, icon: TuneOutlined, chord: 'Ctrl+4', page: <RecordScreen screen="rules" /> },
];

export const recordsFeature: Feature & RecordSlots = {
  screens: (workspace) =>
    screens.flatMap((screen) => {
      const [first, second] = kindsOnScreen(workspace, screen.id);
      if (!first) return [];
      // Left with one of its tables, it goes by that one's name.
      return second || screenKinds[screen.id].length === 1
        ? screen
        : { ...screen, name: tableOf(workspace, first).name };
    }),
  commands: (workspace) => [
    ...shownTables(workspace.schema)
      .filter((table) => !isFixed(table))
      .map((table) => ({ label: messages.add(table), run: () => askToAdd(table.id) })),
    ...(['units', 'encounters', 'rules'] as const)
      .map((screen) => kindsOnScreen(workspace, screen))
      .flatMap((kinds) => (kinds.length > 1 ? kinds : []))
      .map((kind) => ({
        label: shellMessages.goTo(tableOf(workspace, kind).name),
        run: () => showKind(kind),
      })),
    ...(workspace.schema.uses.has('cards')
      ? [
          { label: shellMessages.goTo(messages.gallery), run: showCardsAs(true) },
          { label: shellMessages.goTo(messages.table), run: showCardsAs(false) },
          regenerateAllDescriptions,
        ]
      : []),
  ],
  inspectorTabs: [
    { id: 'form', name: inspectorMessages.tabs.form, body: (entry) => <DeferredForm entry={entry} /> },
    {
      id: 'json',
      name: inspectorMessages.tabs.json,
      body: (entry) => <FileEditor key={sharedFileOf(entry.table) ?? entry.key} path={entry.file} reveal={entry.at} />,
    },
  ],
};
