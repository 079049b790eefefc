import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '#shared/contract/calls';
import { callChannel, eventChannel } from './channels';

const bridge: Bridge = {
  call: (name, input) => ipcRenderer.invoke(callChannel, name, input),
  subscribe(listener) {
    // Electron's own event object would hand the page all of IPC.
    const forward = (_ipcEvent: unknown, event: unknown) => listener(event);
    ipcRenderer.on(eventChannel, forward);
    return () => void ipcRenderer.removeListener(eventChannel, forward);
  },
};

contextBridge.exposeInMainWorld('cardwright', bridge);
