import { z } from 'zod';
import { textSchema, type Text } from './text';

/** One of git's checks that the user may turn off, for one folder or one server. */
export const exemptionSchema = z.strictObject({ from: z.enum(['ownerCheck', 'revocationCheck']), place: z.string() });
export type Exemption = z.infer<typeof exemptionSchema>;

/**
 * - `invalid`: wrong usage or unreadable input (exit 2)
 * - `refused`: understood, but not allowed (exit 1)
 * - `newerFormat`: the workspace was saved by a later Cardwright (exit 2)
 * - `io`: the disk, git or the connection failed, so trying again may work (exit 1)
 */
export const failureSchema = z.object({
  code: z.enum(['invalid', 'refused', 'newerFormat', 'io']),
  text: textSchema,
  /** What the window can offer to do about it. */
  remedy: z
    .union([z.enum(['removeIndexLock', 'setIdentity', 'givePassphrase', 'signIn', 'confirmGame']), exemptionSchema])
    .optional(),
});
export type FailureCode = z.infer<typeof failureSchema>['code'];
export type Remedy = z.infer<typeof failureSchema>['remedy'];

/** An error meant for a person: it is shown as it is, with no stack trace. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    readonly text: Text,
    readonly remedy?: Remedy,
  ) {
    super(text.en);
  }
}
