import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { History, Input } from '../../lab/match-types';
import { InputError } from '../../map/input-error';
import { NONE } from '../../map/lattice';
import { BUNDLE_FOLDER } from '../install-paths';
import { findHang } from './find-hang';
import { type Envelope, type Hang, type MatchJob, type ThreadData, Trial, Vital } from './protocol';

/** QuickJS needs a deep stack to turn a script's endless recursion into a clean error. */
const RESOURCE_LIMITS = { stackSizeMb: 16, maxOldGenerationSizeMb: 4096 };
/** In CPU seconds. Setting up the largest map with every player takes longer than any step of a game. */
const PATIENCE = { script: Number(process.env.WAYSTEAD_WATCHDOG) || 5, step: 10, start: 60 };
const LOOK_SECONDS = 0.25;

export interface WorkerListeners<Message> {
  message(message: Message): void;
  /** A script hung. The game is begun again from its last snapshot, in a thread that has had no orders. */
  restart?(hang: Hang): void;
  /** The worker is gone. An InputError is the user's to mend. */
  failure(error: Error): void;
}

/** A thread that plays a game, and outlives scripts that hang. No listener is called after its end. */
export class WatchedWorker<Job extends MatchJob, Message, Order = never> {
  #worker: Worker | undefined;
  /** While it is asked where it hangs. */
  #hung: Worker | undefined;
  #watchdog: NodeJS.Timeout | undefined;
  #history: History;

  /** `job` is asked again at each restart. */
  constructor(
    private readonly bundle: string,
    private readonly job: () => Job,
    private readonly listeners: WorkerListeners<Message>,
  ) {
    this.#history = job().history;
    this.#launch();
  }

  send(order: Order): void {
    this.#worker?.postMessage(order);
  }

  async end(): Promise<void> {
    const worker = this.#worker ?? this.#hung;
    this.#worker = this.#hung = undefined;
    clearInterval(this.#watchdog);
    await worker?.terminate();
  }

  #launch(): void {
    const vitals = new Int32Array(new SharedArrayBuffer(Object.keys(Vital).length * 4)).fill(NONE);
    const job = { ...this.job(), history: this.#history };
    const workerData: ThreadData<Job> = { job, vitals };
    const worker = new Worker(join(BUNDLE_FOLDER, this.bundle), {
      workerData,
      resourceLimits: RESOURCE_LIMITS,
    });
    let hasSpoken = false;
    const fail = (error: Error): void => {
      if (this.#worker === worker) this.#fail(error);
    };
    this.#worker = worker
      .on('message', (envelope: Envelope<Message>) => {
        hasSpoken = true;
        if (this.#worker === worker) this.#receive(envelope);
      })
      .on('error', fail)
      .on('exit', () => fail(new Error('the game’s thread ended early')));

    // A thread that hangs uses the processor. Counting only that time forgives a machine that is busy or asleep.
    let cpu = process.cpuUsage();
    let stalls = 0;
    let lastPulse = NONE;
    this.#watchdog = setInterval(() => {
      const [pulse, player, time, trial] = [Vital.pulse, Vital.player, Vital.time, Vital.trial].map((at) =>
        Atomics.load(vitals, at),
      );
      const { user, system } = process.cpuUsage(cpu);
      cpu = process.cpuUsage();
      stalls = pulse === lastPulse ? stalls + Math.min(LOOK_SECONDS, (user + system) / 1e6) : 0;
      lastPulse = pulse;
      if (player !== NONE && stalls >= PATIENCE.script)
        void this.#restartAfter(worker, { time, player, trial: trial as Trial });
      else if (player === NONE && stalls >= (hasSpoken ? PATIENCE.step : PATIENCE.start))
        fail(new InputError(job.saveFile ?? job.setup.mapFile, 'the game stopped answering and was ended'));
    }, LOOK_SECONDS * 1000);
  }

  #receive(envelope: Envelope<Message>): void {
    if ('message' in envelope) this.listeners.message(envelope.message);
    else if ('history' in envelope) this.#history = envelope.history;
    else if ('input' in envelope) this.#log(envelope.input);
    else this.#fail(new InputError(envelope.refusal.file, envelope.refusal.reason, envelope.refusal.line));
  }

  #log(input: Input): void {
    const { from, upcoming } = this.#history;
    const at = upcoming.findLastIndex(({ time }) => time <= input.time) + 1;
    this.#history = { from, upcoming: [...upcoming.slice(0, at), input, ...upcoming.slice(at)] };
  }

  async #restartAfter(worker: Worker, hang: Hang): Promise<void> {
    const { player, trial } = hang;
    // A replay on the side can hang at a time that the game itself has left behind.
    const time = Math.max(hang.time, this.#history.from?.time ?? 0);
    clearInterval(this.#watchdog);
    // Whatever it says or does from here on no longer counts.
    this.#worker = undefined;
    this.#hung = worker;
    const at = await findHang(worker);
    if (this.#hung !== worker) return;
    void this.end();
    if (trial === Trial.none) this.#log({ kind: 'disable', time, player, ...(at && { at }) });
    this.listeners.restart?.({ ...hang, at });
    this.#launch();
  }

  #fail(error: Error): void {
    void this.end();
    const { saveFile } = this.job();
    const isSavesFault = saveFile !== undefined && !(error instanceof InputError);
    const reason = `the game in it is damaged, or does not fit its rules (${error.message})`;
    this.listeners.failure(isSavesFault ? new InputError(saveFile, reason) : error);
  }
}
