import { askToConnect, getUpdates, send } from './actions';
import { remoteMessages as messages } from './messages';

/** For the palette. */
export const remoteCommands = [
  { label: messages.getUpdates, run: () => void getUpdates() },
  { label: messages.sendToTeam, run: () => void send() },
  { label: messages.connect, run: () => void askToConnect() },
];
