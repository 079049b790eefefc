import { problemMessages as messages } from '../workspace/messages';
import { eachRecord } from './parts/records';
import { inRecord } from './problem';

export const backwardRanges = eachRecord(['cards'], (workspace, card) => {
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
