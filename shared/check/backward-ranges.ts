import { problemMessages as messages } from '../i18n/problems';
import { entriesOf } from '../workspace/workspace';
import { inRecord, type Check } from './problem';

export const backwardRanges: Check = (workspace) =>
  entriesOf(workspace, 'cards').flatMap((card) => {
    const [min, max] = card.value.range;
    if (min <= max) return [];
    return [
      inRecord(workspace, card, ['range'], {
        severity: 'error',
        rule: 'backward-range',
        message: messages.backwardRange(min, max),
      }),
    ];
  });
