import type { Feature } from '../../session/feature';
import type { RecordSlots } from '../records/slots';
import { FirstSteps } from './FirstSteps';
import { welcomeMessages } from './messages';
import { askToClone } from './open-actions';
import { chooseParts } from './UsesDialog';

export const welcomeFeature: Feature & RecordSlots = {
  emptyTable: (table) => table.role === 'cards' && <FirstSteps table={table} />,
  commands: () => [chooseParts, { label: welcomeMessages.clone, run: askToClone }],
};
