// What the desktop shell offers the page, as `window.waysteadDesktop`. A browser has none of it.
import type { Theme } from './api';

export interface MenuCommand {
  id: string;
  label: string;
  /** In Electron's notation, such as `CmdOrCtrl+S`. Only shown: the page handles the keys. */
  shortcut?: string;
  enabled: boolean;
  /** Makes it a check box. */
  checked?: boolean;
}

export interface MenuGroup {
  label: string;
  items: (MenuCommand | MenuGroup | 'separator')[];
}

export interface Question {
  message: string;
  detail?: string;
  /** The first is the default, and the last cancels. */
  buttons: string[];
}

export interface WindowState {
  title: string;
  /** While true, closing the window calls the `onCloseRequest` listener instead. */
  unsaved: boolean;
  theme: Theme;
}

/** A map or saved game, a `.wmf` folder, only a saved game, a mod's folder, or the place for a new mod. */
export type PickKind = 'file' | 'folder' | 'game' | 'mod' | 'place';

/** Each `on…` returns a function that removes the listener. */
export interface DesktopBridge {
  /** The shell adds Quit, the clipboard and full screen to the menus called File, Edit and View. */
  setMenu(menus: MenuGroup[]): void;
  onCommand(listener: (id: string) => void): () => void;
  /** The host may then use the path. Null if cancelled. */
  pickMapToOpen(kind: PickKind): Promise<string | null>;
  /** A suggested `.wssave` asks for a saved game. */
  pickMapToSave(suggestedPath: string): Promise<string | null>;
  /** The system handed over a path while the app was running. The host may use it. */
  onOpenPath(listener: (opened: { path: string; isMod: boolean }) => void): () => void;
  /** Gives the index of the button. */
  ask(question: Question): Promise<number>;
  setWindowState(state: WindowState): void;
  /** The listener asks the user, saves if need be, and then calls `close`. */
  onCloseRequest(listener: () => void): () => void;
  /** Closes the window, unsaved or not. */
  close(): void;
  /** Asks for a port to the engine host, which arrives as a window message. */
  requestEnginePort(): void;
  /** The engine host died. The next port leads to a new one. */
  onEngineLost(listener: () => void): () => void;
}

/** From the shell to the engine host, with a port: the page's, or one on which to confirm. */
export type ShellMessage = { type: 'page' } | { type: 'allow' | 'makeFolder'; path: string };
