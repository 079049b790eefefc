import { problemMessages as messages } from '../workspace/messages';
import { eachCard } from './parts/scope';
import { inRecord } from './problem';

export const cardsThatNeedCode = eachCard((workspace, card) => {
  const { effects } = card.value;
  const index = effects.findIndex(({ type }) => type === 'NEEDS_CODE');
  if (index < 0) return undefined;
  const message = messages.needsCode(
    effects.flatMap((effect) => (effect.type === 'NEEDS_CODE' ? effect.text : [])).join(' / '),
  );
  return inRecord(workspace, card, ['effects', index], { severity: 'note', rule: 'needs-code', message });
});
