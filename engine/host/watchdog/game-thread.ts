import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createMatch, type Match } from '../../lab/match';
import { type History, MAX_PLAYERS } from '../../lab/match-types';
import { InputError } from '../../map/input-error';
import { NONE } from '../../map/lattice';
import { Sandbox } from '../../script/sandbox';
import { TICKS_PER_SECOND } from '../../sim/time';
import { prepareCompiler } from './prepare-compiler';
import { type Envelope, type MatchJob, type ThreadData, Trial, Vital, WHERE_IS_SCRIPT } from './protocol';

/** The thread's side of a WatchedWorker. It must send, play or yield to the event loop every few seconds. */
export class GameThread<Job extends MatchJob, Message> {
  readonly job: Job;
  readonly port: MessagePort;
  readonly #vitals: Int32Array;

  constructor() {
    if (!parentPort) throw new Error('This file runs only as a worker thread');
    this.port = parentPort;
    ({ job: this.job, vitals: this.#vitals } = workerData as ThreadData<Job>);
    setInterval(() => this.#pulse(), 1000);
    Reflect.set(globalThis, WHERE_IS_SCRIPT, () => Sandbox.placeRunning());
  }

  run(work: () => Promise<void>): void {
    void work().catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
      this.#post({ refusal: { file: error.file, reason: error.reason, line: error.line } });
    });
  }

  readonly send = (message: Message): void => {
    this.#pulse();
    this.#post({ message });
  };

  /** Tells the host where to begin again if a script hangs. */
  restartFrom(history: History): void {
    this.#post({ history });
  }

  open(setup = this.job.setup, history = this.job.history, content = this.job.content): Promise<Match> {
    const vitals = this.#vitals;
    let furthest = NONE;
    prepareCompiler(content);
    return createMatch(content, setup, this.job.quickJs, history, {
      enterScript: (player, time) => {
        // Calls that go round within one tick are no sign of life.
        const turn = time * MAX_PLAYERS + player;
        if (turn > furthest) this.#pulse();
        furthest = Math.max(furthest, turn);
        Atomics.store(vitals, Vital.time, time);
        Atomics.store(vitals, Vital.player, player);
      },
      leaveScript: () => void Atomics.store(vitals, Vital.player, NONE),
      onInput: (input) => this.#post({ input }),
    });
  }

  readonly tentatively = async <Result>(trial: Trial, work: () => Promise<Result>): Promise<Result> => {
    Atomics.store(this.#vitals, Vital.trial, trial);
    return work().finally(() => Atomics.store(this.#vitals, Vital.trial, Trial.none));
  };

  playUntil(match: Match, end: number, onStep?: () => void): void {
    while (match.time < end) {
      this.#pulse();
      onStep?.();
      match.runUntil(Math.min(end, match.time + TICKS_PER_SECOND));
    }
  }

  #pulse(): void {
    Atomics.add(this.#vitals, Vital.pulse, 1);
  }

  #post(envelope: Envelope<Message>): void {
    this.port.postMessage(envelope);
  }
}
