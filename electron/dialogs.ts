import { type BrowserWindow, dialog } from 'electron';
import type { Question } from '../engine/host/desktop-api';

// Linux matches endings by letter case, and Settlers II wrote them in capitals.
const MAP_FILTERS = [
  {
    name: 'Maps',
    extensions: ['json', 'wmf', 'swd', 'wld'].flatMap((ending) => [ending, ending.toUpperCase()]),
  },
  { name: 'All files', extensions: ['*'] },
];

export async function pickMapToOpen(window: BrowserWindow, kind: 'file' | 'folder'): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(
    window,
    kind === 'folder'
      ? { title: 'Open a Widelands map folder', properties: ['openDirectory'] }
      : { title: 'Open map', properties: ['openFile'], filters: MAP_FILTERS },
  );
  return filePaths.at(0) ?? null;
}

export async function pickMapToSave(window: BrowserWindow, defaultPath: string): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: 'Save map',
    defaultPath,
    filters: [{ name: 'Waystead map', extensions: ['json'] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  return canceled ? null : filePath;
}

export async function ask(window: BrowserWindow, { message, detail, buttons }: Question): Promise<number> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'question',
    message,
    detail,
    buttons,
    defaultId: 0,
    cancelId: buttons.length - 1,
    noLink: true,
  });
  return response;
}
