import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import type { MenuGroup, PickKind, Question, WindowState } from '../engine/host/desktop-api';
import { ask, pickMapToOpen, pickMapToSave } from './dialogs';
import { EngineProcess } from './engine-process';
import { menuTemplate } from './menu';
import { PAGE_URL } from './page-protocol';

/** Opens the window, and answers the calls of its preload script. */
export async function openWindow(launchPath: string | undefined): Promise<void> {
  const window = new BrowserWindow({
    title: 'Waystead',
    width: 1400,
    height: 880,
    minWidth: 900,
    minHeight: 560,
    show: false,
    webPreferences: {
      preload: join(app.getAppPath(), 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  const page = window.webContents;
  const tell = (channel: string, ...values: unknown[]): void => {
    if (!window.isDestroyed()) page.send(channel, ...values);
  };
  page.setWindowOpenHandler(() => ({ action: 'deny' }));
  page.on('will-navigate', (event) => event.preventDefault());
  window.once('ready-to-show', () => window.show());

  const engine = new EngineProcess(launchPath, () => tell('engine-lost'));
  engine.start();
  const allowed = async (path: string | null): Promise<string | null> => {
    if (path !== null) await engine.allow(path);
    return path;
  };
  page.ipc.on('engine-port', () => page.postMessage('engine-port', null, [engine.portForPage()]));
  page.ipc.handle('open', async (_, kind: PickKind) => allowed(await pickMapToOpen(window, kind)));
  page.ipc.handle('save', async (_, path: string) => allowed(await pickMapToSave(window, path)));
  page.ipc.handle('ask', (_, question: Question) => ask(window, question));
  page.ipc.on('menu', (_, groups: MenuGroup[]) => {
    const template = menuTemplate(groups, process.platform === 'darwin', (id) => tell('command', id));
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  });

  let unsaved = false;
  page.ipc.on('window-state', (_, state: WindowState) => {
    unsaved = state.unsaved;
    window.setTitle(state.title);
    window.setDocumentEdited(unsaved);
    nativeTheme.themeSource = state.theme;
  });
  page.ipc.on('close', () => window.destroy());
  window.on('close', (event) => {
    if (!unsaved) return;
    event.preventDefault();
    tell('close-request');
  });

  // A page that is dead or stuck cannot agree to closing, so the shell has to ask.
  const offerRestart = async (message: string, declined: string): Promise<boolean> => {
    const detail = 'Starting again loses edits that were not saved.';
    if ((await ask(window, { message, detail, buttons: ['Start again', declined] })) !== 0) return false;
    app.relaunch();
    return true;
  };
  page.on('render-process-gone', () => {
    void offerRestart('Waystead’s window crashed.', 'Quit').then(() => window.destroy());
  });
  window.on('unresponsive', () => {
    void offerRestart('Waystead is not responding.', 'Keep waiting').then(
      (agreed) => agreed && window.destroy(),
    );
  });

  await window.loadURL(PAGE_URL);
}
