// A number, dice or a name somewhere inside a rule.
import type { ReactNode } from 'react';
import { Failure } from '#shared/base/failure';
import type { JsonPath } from '#shared/base/json/value';
import type { Text } from '#shared/base/text';
import { diceFault, printAmount } from '#shared/rules/dice';
import { setPart } from '#shared/workspace/commands/set-part';
import type { Entry } from '#shared/workspace/entry';
import { tryEdit } from '../../../session/edit';
import { currentWorkspace } from '../../../session/session-state';
import { usePartDraft } from '../form/part-draft';
import { LiveInput } from './LiveInput';

interface Props {
  entry: Entry;
  path: JsonPath;
  label: Text;
  value: number | string;
  /** The value is prose, and digits in it are not a number. */
  isText?: boolean;
  step?: number;
  endAdornment?: ReactNode;
}

function valueOf(typed: string): number | string {
  const plain = typed.normalize('NFKC').trim();
  if (/^[+-]?(?:\d+\.?\d*|\.\d+)$/.test(plain)) return Number(plain) || 0;
  return diceFault(plain) ? plain : printAmount(plain);
}

export function PartInput({ entry, path, label, value, isText, step = 1, endAdornment }: Props) {
  const commandFor = (typed: string) => setPart(entry, path, isText ? typed : valueOf(typed));
  const faultOf = (typed: string): Text | undefined => {
    try {
      commandFor(typed)(currentWorkspace());
      return undefined;
    } catch (error) {
      if (error instanceof Failure) return error.text;
      throw error;
    }
  };
  const typingIn = [entry.kind, entry.key, ...path].join('/');
  const draft = usePartDraft(entry, path);
  return (
    <LiveInput
      subject={typingIn}
      label={label}
      file={entry.file}
      value={draft?.text ?? String(value)}
      trouble={draft?.text === undefined ? undefined : faultOf(draft.text)}
      endAdornment={endAdornment}
      multiline={isText}
      step={isText ? undefined : step}
      faultOf={faultOf}
      onAbandon={(typed) => {
        draft?.keep(typed, typingIn);
        return draft !== undefined;
      }}
      onEnter={(typed, basedOn) =>
        faultOf(typed)
          ? draft?.keep(typed, typingIn)
          : tryEdit(commandFor(typed), { typingIn, basedOn, drafts: draft?.cleared })
      }
    />
  );
}
