import { existsSync } from 'node:fs';
import { appendFile } from 'node:fs/promises';
import { takingTurns } from '../../util/turns';
import { onFile } from '../file-errors';
import { writeFileSafely } from '../write-file';
import type { Work, WorkChange } from './api';
import { hold, HOLD_ENDING, release } from './hold';
import { journalPath, journalRecord, journalStart } from './journal-file';
import { checkNotHeld, removeJournal } from './leftovers';

/** A journal starts again once its changes outweigh its start, and this. So it costs at most twice its changes. */
const MIN_ROOM_BYTES = 2 ** 20;

/** The journals that one page writes. */
export class Journals {
  /** By id, how many more bytes each takes. None after a failure, which may have torn its last record. */
  readonly #room = new Map<string, number>();
  readonly #inTurn = takingTurns();

  constructor(private readonly home: string) {}

  start(id: string, checked: () => Promise<Work>): Promise<void> {
    return this.#inTurn(async () => {
      const [file, bytes] = [journalPath(this.home, id), journalStart(await checked())];
      this.#room.set(id, 0);
      await hold(journalPath(this.home, id, HOLD_ENDING));
      await writeFileSafely(file, bytes);
      this.#room.set(id, Math.max(bytes.length, MIN_ROOM_BYTES));
    });
  }

  extend(id: string, change: WorkChange): Promise<boolean> {
    return this.#inTurn(async () => {
      const file = journalPath(this.home, id);
      const room = this.#room.get(id) ?? 0;
      if (room <= 0 || !existsSync(file)) return false;
      const record = journalRecord(change);
      this.#room.set(id, 0);
      await onFile(file, () => appendFile(file, record, { flush: true }));
      this.#room.set(id, room - record.length);
      return true;
    });
  }

  drop(id: string): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#room.delete(id)) await checkNotHeld(this.home, id);
      await removeJournal(this.home, id);
    });
  }

  /** The page is gone, and what it has not dropped is left over. */
  leave(): Promise<void> {
    return this.#inTurn(async () => {
      const marks = [...this.#room.keys()].map((id) => journalPath(this.home, id, HOLD_ENDING));
      this.#room.clear();
      await Promise.allSettled(marks.map(release));
    });
  }
}
