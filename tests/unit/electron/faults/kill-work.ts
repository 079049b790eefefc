// The work that kill.test.ts interrupts, as numbered steps whose whole outcome is known.

export const kinds = ['edit', 'import', 'approval'] as const;
export type Kind = (typeof kinds)[number];

export interface Order {
  kind: Kind;
  /** The steps of this kind that are done. */
  after: number;
  sheet: string;
  keyFile: string;
  passphrase: string;
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

/** Each edit rewrites eight files, and moves four more to a new folder. */
export const filesAfterEdit = (step: number): Record<string, string> =>
  Object.fromEntries(
    upTo(12).map((index) => [
      `scenarios/${index < 8 ? 'fixed' : `moved${step}`}/${index}.json`,
      `{ "name": "${index} after edit ${step}" }\n`,
    ]),
  );

/** Each import renames eight cards and adds one. */
export const namesAfterImport = (step: number): Record<string, string> =>
  Object.fromEntries([
    ...upTo(step === 0 ? 0 : 8).map((index) => [`old_${index}`, `Old ${index} of ${step}`] as const),
    ...upTo(step).map((index) => [`new_${index + 1}`, `New ${index + 1}`] as const),
  ]);

export const damageAfterApproval = (step: number): number => 12 + step;

export const perKind = <Value>(make: () => Value) =>
  Object.fromEntries(kinds.map((kind) => [kind, make()])) as Record<Kind, Value>;
