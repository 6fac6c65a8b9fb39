import { availableParallelism } from 'node:os';
import type { Outcome } from '../../lab/tournament/outcome';
import type { Plan } from '../../lab/tournament/plan';
import { loadWorlds, type Study, type World } from '../../lab/tournament/sources';
import { setUpTask, type Task } from '../../lab/tournament/task';
import { InputError } from '../../map/input-error';
import { compileQuickJs } from '../quickjs';
import { WatchedWorker } from '../watchdog/watched-worker';
import type { LabJob } from './worker';

export interface PoolOptions {
  /** Default: one for each core. */
  jobs?: number;
  signal?: AbortSignal;
}

type Shared = { plan: Plan; worlds: World[]; quickJs: WebAssembly.Module };

/** One thread, which plays game after game. A game that ends it is a failed one, and the next gets a new thread. */
class Lane {
  #worker: WatchedWorker<LabJob, Outcome, Task> | undefined;
  #current!: { task: Task; resolve: (outcome: Outcome | null) => void };

  constructor(private readonly shared: Shared) {}

  /** Null if the lane is closed first. */
  play(task: Task): Promise<Outcome | null> {
    return new Promise((resolve) => {
      this.#current = { task, resolve };
      if (this.#worker) return this.#worker.send(task);
      this.#worker = new WatchedWorker('lab-worker.cjs', () => this.#job(), {
        message: (outcome) => this.#current.resolve(outcome),
        failure: (error) => {
          this.#worker = undefined;
          this.#current.resolve({ error: error instanceof InputError ? error.message : String(error) });
        },
      });
    });
  }

  async close(): Promise<void> {
    await this.#worker?.end();
    this.#current.resolve(null);
  }

  #job(): LabJob {
    const { task } = this.#current;
    const { plan, worlds } = this.shared;
    const { content, setup } = setUpTask(plan, worlds, { ...task, variant: undefined });
    return { ...this.shared, task, content, setup, history: { from: null, upcoming: [] } };
  }
}

/** Resolves once all tasks are played, or as soon as the pool's signal is aborted. */
export type PlayAll = (
  tasks: Task[],
  onOutcome: (outcome: Outcome, index: number) => unknown,
) => Promise<void>;

/** Lends `work` threads that keep the study's mods and maps, and their compiled code, from game to game. */
export async function withGamePool<Result>(
  { plan, sources }: Study,
  { jobs = availableParallelism(), signal }: PoolOptions,
  work: (playAll: PlayAll) => Promise<Result>,
): Promise<Result> {
  const shared = { plan, worlds: loadWorlds(sources), quickJs: await compileQuickJs() };
  const lanes: Lane[] = [];
  const close = (): Promise<unknown> => Promise.all(lanes.map((lane) => lane.close()));
  const onAbort = (): void => void close();
  signal?.addEventListener('abort', onAbort);
  try {
    return await work(async (tasks, onOutcome) => {
      // All lanes draw from the one iterator.
      const waiting = tasks.entries();
      const drain = async (_: unknown, at: number): Promise<void> => {
        for (const [index, task] of waiting) {
          const outcome = signal?.aborted ? null : await (lanes[at] ??= new Lane(shared)).play(task);
          if (!outcome) return;
          await onOutcome(outcome, index);
        }
      };
      await Promise.all(Array.from({ length: Math.min(jobs, tasks.length) }, drain));
    });
  } finally {
    signal?.removeEventListener('abort', onAbort);
    await close();
  }
}
