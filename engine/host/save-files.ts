import { stat } from 'node:fs/promises';
import { checkBytes, MAX_MAP_BYTES } from '../formats/limits';
import type { Moment } from '../lab/match-types';
import { type GameSources, readSave, type SavedGame, writeSave } from '../lab/saves/save-file';
import { onFile } from './file-errors';
import { readBytes } from './read-folder';
import { writeFileSafely } from './write-file';

export async function readSaveFile(path: string): Promise<SavedGame> {
  checkBytes(path, 'the file has', (await onFile(path, () => stat(path))).size, MAX_MAP_BYTES);
  return readSave(path, await readBytes(path));
}

export function writeSaveFile(path: string, game: GameSources, moment: Moment): Promise<void> {
  return writeFileSafely(path, writeSave(path, game, moment));
}
