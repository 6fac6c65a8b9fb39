import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../engine/host/desktop-api';

/** Keeps Electron's event object, which could send anything, away from the page. */
function listen<Value>(channel: string, listener: (value: Value) => void): () => void {
  const forward = (_event: unknown, value: Value): void => listener(value);
  ipcRenderer.on(channel, forward);
  return () => void ipcRenderer.off(channel, forward);
}

const bridge: DesktopBridge = {
  setMenu: (menus) => ipcRenderer.send('menu', menus),
  onCommand: (listener) => listen('command', listener),
  pickMapToOpen: (kind) => ipcRenderer.invoke('open', kind),
  pickMapToSave: (suggestedPath) => ipcRenderer.invoke('save', suggestedPath),
  onOpenPath: (listener) => {
    ipcRenderer.send('open-path-wanted');
    return listen('open-path', listener);
  },
  ask: (question) => ipcRenderer.invoke('ask', question),
  setWindowState: (state) => ipcRenderer.send('window-state', state),
  onCloseRequest: (listener) => listen('close-request', listener),
  close: () => ipcRenderer.send('close'),
  requestEnginePort: () => ipcRenderer.send('engine-port'),
  onEngineLost: (listener) => listen('engine-lost', listener),
};

contextBridge.exposeInMainWorld('waysteadDesktop', bridge);
// A port cannot cross the bridge.
ipcRenderer.on('engine-port', (event) => window.postMessage('engine-port', '*', event.ports));
