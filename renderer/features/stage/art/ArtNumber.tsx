import type { z } from 'zod';
import type { Text } from '#shared/base/text';
import { firstFault } from '#shared/rules/faults';
import type { Command } from '#shared/workspace/commands/command';
import { tryEdit } from '../../../session/edit';
import { LiveInput } from '../../records/inspector/LiveInput';

interface Props {
  file: string;
  slot: string;
  label: Text;
  value: number;
  step?: number;
  schema: z.ZodType;
  commandFor(value: number): Command;
}

function valueOf(typed: string): number | string {
  const plain = typed.normalize('NFKC').trim().replace('−', '-');
  return plain !== '' && Number.isFinite(Number(plain)) ? Number(plain) || 0 : plain;
}

export function ArtNumber({ file, slot, label, value, step = 1, schema, commandFor }: Props) {
  const typingIn = `${file}/${slot}/${label.en}`;
  const faultOf = (typed: string): Text | undefined => {
    const { error } = schema.safeParse(valueOf(typed));
    return error && firstFault(error, valueOf(typed)).message;
  };
  return (
    <LiveInput
      {...{ file, label, step, faultOf }}
      subject={typingIn}
      value={String(value)}
      onEnter={(typed, basedOn) => tryEdit(commandFor(Number(valueOf(typed))), { typingIn, basedOn })}
    />
  );
}
