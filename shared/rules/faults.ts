import type { z } from 'zod';
import { printInline } from '../base/json/print';
import { valueAt, type Json, type JsonPath } from '../base/json/value';
import { textSchema, verbatim, type Text } from '../base/text';
import { valueMessages as messages } from '../base/value-messages';
import { diceFault } from './dice';

/** A value that its schema does not accept. */
export interface Fault {
  path: JsonPath;
  message: Text;
  /** What is there is valid, but a required value is not there. */
  isMissing?: true;
}

const typeMessages: Partial<Record<string, Text>> = {
  string: messages.notText,
  array: messages.notList,
  tuple: messages.notPair,
  object: messages.notObject,
  record: messages.notObject,
};

function explain(issue: z.core.$ZodIssue, found: Json | undefined): Text {
  if (found === undefined) return messages.missing;
  const shown = typeof found === 'number' ? String(found) : printInline(found);
  const wantsNumber =
    issue.code === 'invalid_union'
      ? !issue.discriminator
      : issue.code === 'invalid_type' && issue.expected === 'number';
  if (wantsNumber && /^"-?\d+(?:\.\d+)?"$/.test(shown)) return messages.quotedNumber(shown);
  switch (issue.code) {
    case 'invalid_type':
      if (issue.expected === 'int') return messages.notWhole(shown);
      if (issue.expected === 'number') return messages.notNumber(shown);
      if (issue.expected === 'boolean') return messages.notYesOrNo(shown);
      return typeMessages[issue.expected] ?? messages.notValid;
    case 'too_small':
      if (issue.origin === 'array') return messages.notPair;
      return issue.origin === 'string' ? messages.missing : messages.atLeast(Number(issue.minimum));
    case 'too_big':
      if (issue.origin !== 'array') return messages.atMost(Number(issue.maximum));
      return issue.maximum === 2 ? messages.notPair : messages.tooManyItems(Number(issue.maximum));
    case 'invalid_value':
      return messages.notOneOf(shown, verbatim(issue.values.map(String).join(', ')));
    case 'invalid_format':
      return messages.notColor(shown);
    case 'invalid_union':
      if (issue.discriminator) return messages.notValid;
      return (typeof found === 'string' ? diceFault(found) : undefined) ?? messages.notAnAmount(shown);
    case 'custom':
      return textSchema.safeParse(issue.params?.text).data ?? messages.notValid;
    case 'invalid_element':
    case 'invalid_key':
    case 'not_multiple_of':
    case 'unrecognized_keys':
      return messages.notValid;
  }
}

/** zod's findings about `input`, in both languages and in a designer's words. */
export function faultsOf(error: z.ZodError, input: Json): Fault[] {
  // A number far too large breaks two rules at once, and is one fault.
  const issues = new Map(error.issues.map((issue) => [JSON.stringify(issue.path), issue]));
  return [...issues.values()].map((issue) => {
    const path = issue.path.filter((step) => typeof step !== 'symbol');
    return { path, message: explain(issue, valueAt(input, path)) };
  });
}

export const firstFault = (error: z.ZodError, input: Json): Fault =>
  faultsOf(error, input)[0] ?? { path: [], message: messages.notValid };
