import { join } from 'node:path';
import { type MessagePort, parentPort, Worker } from 'node:worker_threads';
import { InputError } from '../map/input-error';
import { BUNDLE_FOLDER } from './install-paths';

/** QuickJS needs a deep stack to turn a script's endless recursion into a clean error. */
const RESOURCE_LIMITS = { stackSizeMb: 16, maxOldGenerationSizeMb: 4096 };
const PATIENCE_SECONDS = 10;
/** Setting up the largest map with every player takes longer than any step of a game. */
const PATIENCE_AT_START_SECONDS = 60;

type Envelope<Message> =
  { message: Message } | { refusal: Pick<InputError, 'file' | 'reason' | 'line'> } | { alive: true };

export interface WorkerListeners<Message> {
  message(message: Message): void;
  /** The worker is gone. An InputError is the user's to mend, and a hang counts as one. */
  failure(error: Error): void;
}

/** A thread that plays a game, and is ended if it stops answering. No listener is called after its end. */
export class WatchedWorker<Message, Order = never> {
  readonly #worker: Worker;
  readonly #watchdog: NodeJS.Timeout;
  #ended = false;

  constructor(bundle: string, mapFile: string, workerData: unknown, listeners: WorkerListeners<Message>) {
    const fail = (error: Error): void => {
      if (this.#ended) return;
      void this.end();
      listeners.failure(error);
    };
    // Counting checks, not reading the clock, forgives a machine that was asleep.
    let checksLeft = PATIENCE_AT_START_SECONDS;
    this.#watchdog = setInterval(() => {
      if (--checksLeft >= 0) return;
      fail(
        new InputError(
          mapFile,
          'the game stopped answering and was ended; look for an endless loop in a script',
        ),
      );
    }, 1000);

    this.#worker = new Worker(join(BUNDLE_FOLDER, bundle), { workerData, resourceLimits: RESOURCE_LIMITS })
      .on('message', (envelope: Envelope<Message>) => {
        checksLeft = PATIENCE_SECONDS;
        if ('refusal' in envelope) {
          const { file, reason, line } = envelope.refusal;
          fail(new InputError(file, reason, line));
        } else if ('message' in envelope && !this.#ended) listeners.message(envelope.message);
      })
      .on('error', fail)
      .on('exit', () => fail(new Error('the game’s thread ended early')));
  }

  send(order: Order): void {
    this.#worker.postMessage(order);
  }

  async end(): Promise<void> {
    this.#ended = true;
    clearInterval(this.#watchdog);
    await this.#worker.terminate();
  }
}

/** The thread's side. `work` must send a message or yield to the event loop every few seconds. */
export function runWatched<Message>(
  work: (send: (message: Message) => void, port: MessagePort) => Promise<void>,
): void {
  const port = parentPort;
  if (!port) throw new Error('This file runs only as a worker thread');
  const post = (envelope: Envelope<Message>): void => port.postMessage(envelope);
  let heartbeat: NodeJS.Timeout | undefined;
  const send = (message: Message): void => {
    // Not before the first message, which would cut short the patience at the start.
    heartbeat ??= setInterval(() => post({ alive: true }), 1000);
    post({ message });
  };
  void work(send, port).catch((error: unknown) => {
    if (!(error instanceof InputError)) throw error;
    post({ refusal: { file: error.file, reason: error.reason, line: error.line } });
  });
}
