import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, screen } from 'electron';
import type { MenuGroup, PickKind, Question, WindowState } from '../engine/host/desktop-api';
import { ask, pickMapToOpen, pickMapToSave } from './dialogs';
import { EngineProcess } from './engine-process';
import { callsOf } from './lock-down';
import { menuTemplate } from './menu';
import { PAGE_URL } from './page-rules';
import { fitToScreens, readPlace, rememberPlace } from './window-place';

export interface AppWindow {
  /** Comes to the front, and opens the path that the system handed over. */
  present(path: string | undefined): Promise<void>;
}

function createWindow(): BrowserWindow {
  const placeFile = join(app.getPath('userData'), 'window.json');
  const place = readPlace(placeFile);
  const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
  const window = new BrowserWindow({
    title: 'Waystead',
    ...fitToScreens(place?.bounds, screens),
    // Other systems take the icon from the program.
    ...(process.platform === 'linux' && { icon: join(app.getAppPath(), 'icon.png') }),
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
  window.once('ready-to-show', () => {
    if (place?.maximized) window.maximize();
    window.show();
    rememberPlace(window, placeFile);
  });
  return window;
}

/** Opens the window, and answers the calls of its preload script. */
export function openWindow(launchPath: string | undefined): AppWindow {
  const window = createWindow();
  const page = window.webContents;
  const calls = callsOf(page);
  const tell = (channel: string, ...values: unknown[]): void => {
    if (!window.isDestroyed()) page.send(channel, ...values);
  };

  const engine = new EngineProcess(launchPath, () => tell('engine-lost'));
  engine.start();
  const allowed = async (path: string | null): Promise<string | null> => {
    if (path !== null) await engine.allow(path);
    return path;
  };
  calls.on('engine-port', () => page.postMessage('engine-port', null, [engine.portForPage()]));
  calls.handle('open', async (kind: PickKind) => allowed(await pickMapToOpen(window, kind)));
  calls.handle('save', async (path: string) => {
    // The dialog cannot start in a folder that is not there yet.
    await engine.makeFolderFor(path);
    return allowed(await pickMapToSave(window, path));
  });
  calls.handle('ask', (question: Question) => ask(window, question));
  calls.on('menu', (groups: MenuGroup[]) => {
    const template = menuTemplate(groups, process.platform === 'darwin', (id) => tell('command', id));
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  });

  let unsaved = false;
  calls.on('window-state', (state: WindowState) => {
    unsaved = state.unsaved;
    window.setTitle(state.title);
    window.setDocumentEdited(unsaved);
    nativeTheme.themeSource = state.theme;
  });
  calls.on('close', () => window.destroy());
  window.on('close', (event) => {
    if (!unsaved) return;
    event.preventDefault();
    tell('close-request');
  });

  // A page that is dead or stuck cannot agree to closing, so the shell has to ask.
  const offerRestart = async (message: string, declined: string): Promise<boolean> => {
    const detail = 'Your unsaved edits will be offered when Waystead starts again.';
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

  const isListening = new Promise((resolve) => calls.on('open-path-wanted', resolve));
  void window.loadURL(PAGE_URL);
  return {
    async present(path) {
      if (window.isDestroyed()) return;
      if (window.isMinimized()) window.restore();
      window.focus();
      if (path === undefined) return;
      await Promise.all([engine.allow(path), isListening]);
      tell('open-path', { path, isMod: existsSync(join(path, 'mod.json')) });
    },
  };
}
