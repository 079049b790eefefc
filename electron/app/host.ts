// The host's own process. The main one also carries the window's input, which reading a workspace there would stall.
import { Host } from '../services/host';
import type { FromHost, Launch, ToHost } from './host-messages';

const port = process.parentPort;
const send = (message: FromHost): void => port.postMessage(message);

const dialogs = new Map<number, (folder: string | null) => void>();
let dialogCount = 0;

function chooseFolder(startAt: string): Promise<string | null> {
  const id = dialogCount++;
  send({ type: 'chooseFolder', id, startAt });
  return new Promise((resolve) => dialogs.set(id, resolve));
}

function start(launch: Launch): Host {
  const settingsChanged = (): void => send({ type: 'settingsChanged' });
  const started = new Host({ ...launch, desktop: { chooseFolder, settingsChanged } });
  started.subscribe((event) => send({ type: 'event', event }));
  return started;
}

let host: Host | undefined;

port.on('message', ({ data: message }: { data: ToHost }) => {
  switch (message.type) {
    case 'start':
      return void (host = start(message.launch));
    case 'grant':
      return host?.grant(message.folder);
    case 'call':
      return void host
        ?.call(message.name, message.input)
        .then((reply) => send({ type: 'reply', id: message.id, reply }));
    case 'chosen':
      dialogs.get(message.id)?.(message.folder);
      return void dialogs.delete(message.id);
    case 'close':
      return void host?.close().finally(() => process.exit());
  }
});
