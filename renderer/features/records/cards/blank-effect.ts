import {
  effectSchema,
  hasKey,
  isHelpful,
  rolls,
  type AnyEffect,
  type Effect,
  type EffectType,
} from '#shared/rules/effects';
import { entriesOf, type Workspace } from '#shared/workspace/workspace';

/** A valid effect of a type, with whatever it can take over from the effect that it replaces. */
export function blankEffect(workspace: Workspace, type: EffectType, replaced?: AnyEffect): Effect {
  const fresh = {
    type,
    amount: rolls(type) ? (workspace.schema.uses.has('dice') ? '1d6' : 5) : 1,
    status: entriesOf(workspace, 'statuses').find(({ value }) => value.helpful === isHelpful(type))?.id,
    summon: entriesOf(workspace, 'summons')[0]?.id ?? 'summon',
    radius: 1,
    text: '',
  };
  const sameSort =
    replaced && rolls(replaced.type) === rolls(type) && hasKey(replaced.type, 'status') === hasKey(type, 'status');
  return effectSchema.safeParse({ ...fresh, ...(sameSort && replaced), type }).data ?? effectSchema.parse(fresh);
}
