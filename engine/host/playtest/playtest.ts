import { InputError } from '../../map/input-error';
import type { Place } from '../../mod/content';
import type { HostEvents, PlaytestReport, Speed } from '../api';
import { compileQuickJs } from '../quickjs';
import { WatchedWorker } from '../watched-worker';
import type { FromPlaytest, PlaytestGame, MatchJob, ToPlaytest } from './messages';

/** One start of a game, up to its stop. */
interface Run {
  started?: boolean;
  worker?: WatchedWorker<FromPlaytest, ToPlaytest>;
  /** Lets a start that is still waiting return. */
  release?: () => void;
}

/** A page's live game, played in a thread of its own. */
export class Playtest {
  #run: Run | undefined;
  #speed: Speed = 0;

  constructor(
    private readonly events: HostEvents,
    private readonly shortName: (file: string) => string,
  ) {}

  async start(prepare: () => Promise<PlaytestGame>, speed: Speed): Promise<void> {
    const stopped = this.stop();
    const run: Run = {};
    this.#run = run;
    this.setSpeed(speed);
    const [game, quickJs] = await Promise.all([prepare(), compileQuickJs(), stopped]);
    if (this.#run !== run) return;
    await this.#launch(run, { ...game, quickJs });
  }

  setSpeed(speed: Speed): void {
    if (speed !== 'top' && !(Number.isFinite(speed) && speed >= 0))
      throw new InputError('speed', 'must be 0 or more, or "top"');
    this.#speed = speed;
    if (this.#run?.started) this.#run.worker?.send({ type: 'speed', speed });
  }

  async stop(): Promise<void> {
    const run = this.#run;
    this.#run = undefined;
    run?.release?.();
    await run?.worker?.end();
  }

  #withShortNames(report: PlaytestReport): PlaytestReport {
    const shorten = <At extends Place>(at: At): At => ({ ...at, file: this.shortName(at.file) });
    const logs = report.logs.map((log) => ({ ...log, place: log.place && shorten(log.place) }));
    return { ...report, errors: report.errors.map(shorten), logs };
  }

  #launch(run: Run, job: MatchJob): Promise<void> {
    return new Promise((resolve, reject) => {
      run.release = resolve;
      run.worker = new WatchedWorker('playtest-worker.cjs', job.setup.mapFile, job, {
        message: (message) => {
          if (message.type === 'frame') {
            // A page that fails to draw reports that itself, and still gets the next frame.
            const showNext = (): void => run.worker?.send({ type: 'frameShown' });
            void Promise.resolve(this.events.playtestFrame(message.frame)).then(showNext, showNext);
          } else if (message.type === 'report') {
            this.events.playtestReport(this.#withShortNames(message.report));
          } else if (message.type === 'over') {
            void this.stop();
            this.events.playtestFailed(message.reason);
          } else {
            run.started = true;
            resolve();
            // The thread waits for this, so that the page has the reply before any frame.
            setImmediate(() => {
              run.worker?.send({ type: 'frameShown' });
              run.worker?.send({ type: 'speed', speed: this.#speed });
            });
          }
        },
        failure: (error) => {
          if (!run.started) return reject(error);
          if (!(error instanceof InputError)) console.error(error);
          this.events.playtestFailed(
            error instanceof InputError ? error.message : `The game crashed: ${error.message}`,
          );
        },
      });
    });
  }
}
