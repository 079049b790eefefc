import type { Feature } from '../../session/feature';
import { welcomeMessages } from './messages';
import { askToClone } from './open-actions';
import { chooseParts } from './UsesDialog';

export const welcomeFeature: Feature = {
  commands: () => [chooseParts, { label: welcomeMessages.clone, run: askToClone }],
};
