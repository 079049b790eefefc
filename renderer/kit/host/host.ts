import { Failure } from '#shared/base/failure';
import {
  calls,
  eventSchema,
  replySchema,
  type Bridge,
  type CallInput,
  type CallName,
  type CallOutput,
  type HostEvent,
} from '#shared/contract/calls';
import { hostRestarted } from '#shared/contract/windows';
import { shellMessages as messages } from '../messages';
import { httpBridge } from './http-bridge';

declare global {
  interface Window {
    cardwright?: Bridge;
  }
}

export type Call = <Name extends CallName>(name: Name, input: CallInput<Name>) => Promise<CallOutput<Name>>;

let reconnected = (): void => undefined;
const bridge = window.cardwright ?? httpBridge(() => reconnected());

/** These can hold every file of the workspace, each of which is checked as it is read. */
const isBulky = (name: CallName): boolean => name === 'workspace.exchange' || name === 'git.files';

/** Throws a `Failure`, whatever went wrong. */
export const call: Call = async <Name extends CallName>(name: Name, input: CallInput<Name>) => {
  const reply = replySchema.safeParse(await bridge.call(name, input).catch(() => undefined)).data;
  if (!reply) throw new Failure('io', messages.hostUnreachable);
  if (!reply.ok) throw new Failure(reply.failure.code, reply.failure.text, reply.failure.remedy);
  return (isBulky(name) ? reply.value : calls[name].output.parse(reply.value)) as CallOutput<Name>;
};

export function listenToHost(onEvent: (event: HostEvent) => void, onReconnect: () => void): void {
  reconnected = onReconnect;
  bridge.subscribe((received) => {
    if (received === hostRestarted) return onReconnect();
    const event = eventSchema.safeParse(received).data;
    if (event) onEvent(event);
  });
}
