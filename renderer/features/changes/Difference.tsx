import type { FieldDifference } from '#shared/workspace/changes/describe';
import { NewValue, OldValue } from '../../kit/old-and-new';

export const Difference = ({ from, to }: Pick<FieldDifference, 'from' | 'to'>) => (
  <>
    <OldValue>{from}</OldValue> → <NewValue>{to}</NewValue>
  </>
);
