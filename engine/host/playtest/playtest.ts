import type { Moment } from '../../lab/match-types';
import { InputError } from '../../map/input-error';
import type { Place } from '../../mod/content';
import type { HostEvents, PlaytestReport, Speed } from '../api';
import { compileQuickJs } from '../quickjs';
import type { MatchJob } from '../watchdog/protocol';
import { WatchedWorker } from '../watchdog/watched-worker';
import type { FromPlaytest, PlaytestGame, ToPlaytest } from './messages';

/** One start of a game, up to its stop. */
interface Run {
  started?: boolean;
  worker?: WatchedWorker<MatchJob, FromPlaytest, ToPlaytest>;
  game?: PlaytestGame;
  /** Those who wait for the game's state. They get none if it ends first. */
  captures: ((moment?: Moment) => void)[];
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
    const run: Run = { captures: [] };
    this.#run = run;
    this.setSpeed(speed);
    const [game, quickJs] = await Promise.all([prepare(), compileQuickJs(), stopped]);
    if (this.#run !== run) return;
    run.game = game;
    const { content, setup, moment = null, file: saveFile } = game;
    await this.#launch(run, { content, setup, quickJs, history: { from: moment, upcoming: [] }, saveFile });
  }

  /** The game as it is now, to be saved in `file`. */
  async capture(file: string): Promise<{ game: PlaytestGame; moment: Moment }> {
    const run = this.#run;
    const moment = await new Promise<Moment | undefined>((resolve) => {
      if (!run?.started) return resolve(undefined);
      run.captures.push(resolve);
      run.worker?.send({ type: 'capture' });
    });
    if (!run?.game || !moment) throw new InputError(file, 'was not written, since no game is running');
    return { game: run.game, moment };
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
    for (const resolve of run?.captures ?? []) resolve();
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
      run.worker = new WatchedWorker('playtest-worker.cjs', () => job, {
        message: (message) => {
          if (message.type === 'frame') {
            // A page that fails to draw reports that itself, and still gets the next frame.
            const showNext = (): void => run.worker?.send({ type: 'frameShown' });
            void Promise.resolve(this.events.playtestFrame(message.frame)).then(showNext, showNext);
          } else if (message.type === 'report') {
            this.events.playtestReport(this.#withShortNames(message.report));
          } else if (message.type === 'captured') {
            for (const resolve of run.captures.splice(0)) resolve(message.moment);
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
              if (run.captures.length > 0) run.worker?.send({ type: 'capture' });
            });
          }
        },
        restart: () => {
          if (run.started) this.events.playtestRestarted();
        },
        failure: (error) => {
          if (!run.started) return reject(error);
          void this.stop();
          if (!(error instanceof InputError)) console.error(error);
          this.events.playtestFailed(
            error instanceof InputError ? error.message : `The game crashed: ${error.message}`,
          );
        },
      });
    });
  }
}
