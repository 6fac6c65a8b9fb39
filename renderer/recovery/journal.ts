import type { RecoveryApi, Work, WorkChange } from '../../engine/host/recovery/api';

/** Counted from the first edit that is not written yet, so that editing without a pause does not put it off. */
export const DELAY_MILLISECONDS = 300;
export const RETRY_MILLISECONDS = 3000;

/** Unsaved edits, as a journal takes them. */
export interface WorkSource {
  readonly dirty: boolean;
  whole(): Work;
  /** Since the last call of either. Undefined for none, and `whole` for what a change cannot say. */
  change(): WorkChange | 'whole' | undefined;
}

export type JournalHost = Pick<RecoveryApi, 'startJournal' | 'extendJournal' | 'dropJournal'>;

/** Keeps a journal on disk for as long as its source has unsaved edits. */
export class Journal {
  readonly id = crypto.randomUUID();
  #source: WorkSource | undefined;
  #mayExist = false;
  #isInStep = false;
  #isDue = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: JournalHost,
    /** Hears how each write went. */
    private readonly report: (error?: unknown) => void,
  ) {}

  follow(source: WorkSource | undefined): void {
    this.#source = source;
    this.restart();
  }

  /** The next write is a whole one. */
  restart(): void {
    this.#isInStep = false;
    this.schedule();
  }

  schedule(milliseconds = DELAY_MILLISECONDS): void {
    if (this.#isDue) return;
    this.#isDue = true;
    setTimeout(() => void this.flush(), milliseconds);
  }

  /** False if it failed. It is then tried again by itself. */
  flush(): Promise<boolean> {
    const done = this.#queue.then(async () => {
      this.#isDue = false;
      try {
        await this.#write();
        this.report();
        return true;
      } catch (error) {
        this.#isInStep = false;
        this.schedule(RETRY_MILLISECONDS);
        this.report(error);
        return false;
      }
    });
    this.#queue = done;
    return done;
  }

  async #write(): Promise<void> {
    const source = this.#source;
    if (!source?.dirty) {
      this.#isInStep = false;
      if (this.#mayExist) await this.host.dropJournal(this.id);
      this.#mayExist = false;
      return;
    }
    const change = this.#isInStep ? source.change() : 'whole';
    if (change === 'whole') {
      this.#mayExist = this.#isInStep = true;
      await this.host.startJournal(this.id, source.whole());
    } else if (change && !(await this.host.extendJournal(this.id, change))) {
      this.#isInStep = false;
      await this.#write();
    }
  }
}
