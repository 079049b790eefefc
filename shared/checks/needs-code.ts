import { text, type Text } from '../base/text';
import { roleKinds } from '../schema/table-role';
import { problemMessages as messages } from '../workspace/messages';
import { eachRecord } from './parts/records';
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

const notYet = (why: Text) => text(`it does not play yet. ${why.en}`, `아직 동작하지 않습니다. ${why.ko}`);

export const rowsThatDoNotPlay = eachRecord(roleKinds, (workspace, entry) =>
  entry.whyIdle
    ? [inRecord(workspace, entry, [], { severity: 'note', rule: 'needs-code', message: notYet(entry.whyIdle) })]
    : [],
);
