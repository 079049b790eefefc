import type { Reply } from '#shared/contract/calls';
import { asFailure } from './disk/errors';

export function failureReply(error: unknown): Reply {
  const { code, text, remedy } = asFailure(error);
  return { ok: false, failure: { code, text, remedy } };
}
