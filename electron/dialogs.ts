import { type BrowserWindow, dialog, type OpenDialogOptions } from 'electron';
import type { PickKind, Question } from '../engine/host/desktop-api';

// Linux matches endings by letter case, and Settlers II wrote them in capitals.
const MAP_FILTERS = [
  {
    name: 'Maps and saved games',
    extensions: ['json', 'wmf', 'swd', 'wld', 'sav', 'gz', 'png', 'wssave'].flatMap((ending) => [
      ending,
      ending.toUpperCase(),
    ]),
  },
  { name: 'All files', extensions: ['*'] },
];

const GAME_FILTERS = [{ name: 'Saved game', extensions: ['wssave'] }];

const SAVE_FILTERS = [
  { name: 'Waystead map', extensions: ['json'] },
  { name: 'Widelands map', extensions: ['wmf'] },
  { name: 'Settlers II map', extensions: ['swd', 'wld'] },
  { name: 'Picture', extensions: ['png'] },
  { name: 'Mod package', extensions: ['wsmod'] },
  ...GAME_FILTERS,
];

const OPEN_DIALOGS: Record<PickKind, OpenDialogOptions> = {
  file: { title: 'Open map', properties: ['openFile'], filters: MAP_FILTERS },
  folder: { title: 'Open a Widelands map folder', properties: ['openDirectory'] },
  game: { title: 'Open saved game', properties: ['openFile'], filters: GAME_FILTERS },
  mod: { title: 'Open a mod’s folder', properties: ['openDirectory'] },
  place: { title: 'Choose a folder', properties: ['openDirectory', 'createDirectory'] },
};

export async function pickMapToOpen(window: BrowserWindow, kind: PickKind): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, OPEN_DIALOGS[kind]);
  return filePaths.at(0) ?? null;
}

export async function pickMapToSave(window: BrowserWindow, defaultPath: string): Promise<string | null> {
  const isGame = defaultPath.endsWith('.wssave');
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    title: isGame ? 'Save game' : defaultPath.endsWith('.wsmod') ? 'Save package' : 'Save map',
    defaultPath,
    filters: SAVE_FILTERS.filter(({ extensions }) => defaultPath.toLowerCase().endsWith(extensions[0])),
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
