import type { Feature } from '../../session/feature';
import { welcomeMessages } from './messages';
import { askToClone } from './open-actions';

export const welcomeFeature: Feature = {
  commands: () => [{ label: welcomeMessages.clone, run: askToClone }],
};
