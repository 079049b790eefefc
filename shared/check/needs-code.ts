import { problemMessages as messages } from '../i18n/problems';
import { entriesOf } from '../workspace/workspace';
import { inRecord, type Check } from './problem';

export const needsCode: Check = (workspace) =>
  entriesOf(workspace, 'cards').flatMap((card) =>
    card.value.effects.flatMap((effect, index) => {
      if (effect.type !== 'NEEDS_CODE' || card.value.state === 'cut') return [];
      return [
        inRecord(workspace, card, ['effects', index], {
          severity: 'note',
          rule: 'needs-code',
          message: messages.needsCode(effect.text),
        }),
      ];
    }),
  );
