import { basename, join, resolve } from 'node:path';
import { readSave, type SavedGame, writeSave } from '../lab/saves/save-file';
import { isSaveName, SAVE_ENDING } from '../lab/saves/versions';
import { minutes } from '../sim/time';
import type { SavedPart, SaveSource } from './playtest/api';
import { mapStem } from './map-files';
import type { Playtest } from './playtest/playtest';
import { portableName } from './portable-name';
import { refuseCancelled } from './refuse-cancelled';
import { readSaveFile } from './save-files';
import type { Host } from './service';
import type { WriteEvents, WriteTicket } from './write-api';
import { writeFileSafely } from './write-file';

/** The saved games that one page can open and write. */
export class SaveLibrary {
  constructor(
    private readonly host: Host,
    private readonly page: WriteEvents,
  ) {}

  async open(source: SaveSource): Promise<SavedGame & { file: string }> {
    if (typeof source !== 'string') {
      const file = basename(source.name);
      return { file, ...readSave(file, source.bytes) };
    }
    const file = this.#allowed(source);
    return { file, ...(await readSaveFile(file)) };
  }

  async save(asked: string, playtest: Playtest, part: SavedPart, ticket?: WriteTicket): Promise<string> {
    const picked = this.#allowed(asked);
    const path = isSaveName(picked) ? picked : picked + SAVE_ENDING;
    this.host.access.checkCompleted(picked, path);
    const { game, moment, records } = await playtest.capture(path, part);
    const bytes = writeSave(path, { ...game, records }, moment);
    await refuseCancelled(this.page, path, ticket);
    await writeFileSafely(path, bytes);
    this.host.access.allow(path);
    return path;
  }

  suggestPath(mapFile: string, time: number): string {
    const stem = portableName(mapStem(mapFile), 'Game');
    return join(
      this.host.workspace.savesFolder,
      `${stem}, minute ${Math.floor(time / minutes(1))}${SAVE_ENDING}`,
    );
  }

  #allowed(asked: string): string {
    const path = resolve(this.host.workspace.folder, asked);
    this.host.access.check(path);
    return path;
  }
}
