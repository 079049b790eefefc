// The stored shapes under sot/. Each entry is one file, written once and never changed.
import { z } from 'zod';
import { foldId, idFault } from '../base/ids';
import { isObject, type Json } from '../base/json/value';
import { gameCode } from './game-code';
import { fieldOfAsset, pathOfField, type LockedValues } from './locked';

export const lockFormat = 1;
export const baselineFile = 'sot/baseline.json';

const hex = (digits: number) => z.string().regex(new RegExp(`^[0-9a-f]{${digits}}$`));
export const hashSchema = hex(64);
/** The 32 bytes of an Ed25519 public key. */
export const keySchema = hex(64);
export const proposalIdSchema = hex(16);

const isFieldName = (field: string): boolean => {
  const path = pathOfField(field);
  return path[0] !== 'fields' || fieldOfAsset(path[1] ?? '') === field;
};

const value = z.custom<Json>();
const field = z.string().refine(isFieldName);
const values = z.custom<LockedValues>((found) => isObject(found) && Object.keys(found).every(isFieldName));
const skillId = z.string().refine((id) => id === gameCode || !idFault(id));
/** More than one settles a fork. */
const parents = z.array(hashSchema).min(1);

const listBySkill = <Item extends z.ZodType<{ skill: string }>>(item: Item) =>
  z.array(item).refine((items) => new Set(items.map(({ skill }) => foldId(skill))).size === items.length);

const dated = { format: z.literal(lockFormat), date: z.iso.datetime({ offset: true }) };
const authored = { ...dated, author: z.string(), email: z.string() };
const signed = { ...dated, lock: hex(32), signer: keySchema, signature: hex(128) };

/** A row of the change log that was kept before the lock. */
const historyRowSchema = z.object({
  date: z.string(),
  change: z.string(),
  /** What the row says of its commit. */
  commit: z.string(),
  stamp: z.string().nullable(),
});
export type HistoryRow = z.infer<typeof historyRowSchema>;

const baselineSchema = z.object({
  format: dated.format,
  type: z.literal('baseline'),
  skills: listBySkill(z.object({ skill: skillId, values })),
  history: z.array(historyRowSchema),
});

/** What someone wants of one skill. A skill that does not exist is added, with these `notes`. */
export const skillEditSchema = z.object({
  skill: z.string(),
  retire: z.literal(true).optional(),
  changes: z.array(z.object({ field, new: value.optional() })),
  notes: z.string().optional(),
});
export type SkillEdit = z.infer<typeof skillEditSchema>;

const proposedSkillSchema = skillEditSchema.extend({
  skill: skillId,
  parents,
  /** An absent `old` or `new` is an unset field. */
  changes: z.array(z.object({ field, old: value.optional(), new: value.optional() })),
});
export type ProposedSkill = z.infer<typeof proposedSkillSchema>;

const proposalSchema = z.object({
  ...authored,
  type: z.literal('proposal'),
  reason: z.string(),
  skills: listBySkill(proposedSkillSchema).min(1),
  /** The hash of the proposal that this one brings up to date. */
  replaces: hashSchema.optional(),
});

const decisionSchema = z.object({
  ...signed,
  type: z.literal('decision'),
  verdict: z.enum(['approved', 'rejected']),
  /** The proposal's hash. */
  proposal: hashSchema,
  comment: z.string(),
  /** Every locked value of each skill afterwards, or null where it is retired. A rejection has none. */
  skills: listBySkill(z.object({ skill: skillId, parents, values: values.nullable() })),
});

const withdrawalSchema = z.object({ ...authored, type: z.literal('withdrawal'), proposal: hashSchema });

const person = { name: z.string(), key: keySchema };
const rootSchema = z.object({ ...signed, type: z.literal('root'), ...person, baseline: hashSchema });
const admissionSchema = z.object({ ...signed, type: z.literal('admission'), ...person, parents });
/** `keeps` lists the removed key's entries that stay valid. */
const removalSchema = z.object({
  ...signed,
  type: z.literal('removal'),
  ...person,
  parents,
  keeps: z.array(hashSchema),
});
/** Someone asks to be an approver. It grants nothing. */
const requestSchema = z.object({ ...dated, type: z.literal('request'), ...person });

export const entrySchema = z.discriminatedUnion('type', [
  baselineSchema,
  proposalSchema,
  decisionSchema,
  withdrawalSchema,
  rootSchema,
  admissionSchema,
  removalSchema,
  requestSchema,
]);

export type EntryContent = z.infer<typeof entrySchema>;
export type EntryType = EntryContent['type'];
export type ContentOf<Type extends EntryType> = Extract<EntryContent, { type: Type }>;

/** An entry as it was found in a file. */
export type LogEntry<Type extends EntryType = EntryType> = ContentOf<Type> & {
  path: string;
  hash: string;
  /** Whether its signature was made by its `signer`, over this very entry. */
  authentic: boolean;
};

export type SignedEntry = LogEntry<'decision' | 'root' | 'admission' | 'removal'>;

const folders: Record<Exclude<EntryType, 'baseline'>, string> = {
  proposal: 'proposals',
  decision: 'decisions',
  withdrawal: 'withdrawals',
  root: 'approvers',
  admission: 'approvers',
  removal: 'approvers',
  request: 'requests',
};

export const entryPath = (type: EntryType, name: string): string =>
  type === 'baseline' ? baselineFile : `sot/${folders[type]}/${name}.json`;
