import SportsEsportsOutlined from '@mui/icons-material/SportsEsportsOutlined';
import { boardSizeOf } from '#shared/battle/sandbox/arena';
import type { Feature, ScreenEntry } from '../../session/feature';
import { screenNames } from '../../session/navigation';
import type { RecordSlots } from '../records/slots';
import { EncounterPreview } from './encounters/EncounterPreview';
import { SandboxScreen } from './SandboxScreen';
import { tryAction } from './setup/try-record';
import { TryButton } from './setup/TryButton';

const screens: readonly ScreenEntry[] = [
  { id: 'sandbox', name: screenNames.sandbox, icon: SportsEsportsOutlined, chord: 'Ctrl+9', page: <SandboxScreen /> },
];

export const sandboxFeature: Feature & RecordSlots = {
  screens: ({ schema }) => (schema.uses.has('battles') ? screens : []),
  rowActions: (entry) => [tryAction(entry)].filter((action) => action !== undefined),
  besideTitle: (entry) => <TryButton entry={entry} />,
  placeholder: (entry, { key }, { workspace }) =>
    entry.kind === 'encounters' &&
    (key === 'width' || key === 'height') &&
    String(boardSizeOf(workspace, entry.value)[key]),
  preview: (entry) =>
    (entry.kind === 'encounters' || entry.kind === 'decks' || entry.kind === 'runs') && (
      <EncounterPreview entry={entry} />
    ),
};
