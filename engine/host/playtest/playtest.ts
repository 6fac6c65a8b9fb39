import type { Question } from '../../lab/inspect/questions';
import type { Moment } from '../../lab/match-types';
import { InputError } from '../../map/input-error';
import type { Place } from '../../mod/content';
import type { Command, Refusal } from '../../sim/commands/command';
import type { PlaytestEvents, PlaytestReport, Speed } from './api';
import { compileQuickJs } from '../quickjs';
import type { MatchJob } from '../watchdog/protocol';
import { WatchedWorker } from '../watchdog/watched-worker';
import type { FromPlaytest, PlaytestGame, Request, ToPlaytest } from './messages';

/** One start of a game, up to its stop. */
interface Run {
  started?: boolean;
  worker?: WatchedWorker<MatchJob, FromPlaytest, ToPlaytest>;
  game?: PlaytestGame;
  /** Those who wait for the game's state. They get none if it ends first. */
  captures: ((moment?: Moment) => void)[];
  /** Those who wait for a reply, oldest first. They get none if the thread ends first. */
  replies: ((value?: unknown) => void)[];
  /** Once the page has chosen one. */
  viewer?: number | null;
  /** Lets a start that is still waiting return. */
  release?: () => void;
}

/** A page's live game, played in a thread of its own. */
export class Playtest {
  #run: Run | undefined;
  #speed: Speed = 0;

  constructor(
    private readonly events: PlaytestEvents,
    private readonly shortName: (file: string) => string,
  ) {}

  async start(prepare: () => Promise<PlaytestGame>, speed: Speed): Promise<void> {
    const stopped = this.stop();
    const run: Run = { captures: [], replies: [] };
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

  setViewer(player: number | null): void {
    const run = this.#run;
    if (!run?.started) return;
    if (player !== null && !run.game?.setup.seats[player]) throw new InputError('viewer', 'is not a player');
    run.viewer = player;
    run.worker?.send({ type: 'viewer', player });
  }

  async command(player: number, commands: Command[]): Promise<Refusal> {
    if (this.#run?.game?.setup.seats[player]?.ai !== null) return 'no human plays that seat';
    const refusal = (await this.#request({ type: 'command', player, commands })) as Refusal | undefined;
    return refusal === undefined ? 'the game is not running' : refusal;
  }

  ask(question: Question): Promise<unknown> {
    return this.#request({ type: 'ask', question });
  }

  async stop(): Promise<void> {
    const run = this.#run;
    this.#run = undefined;
    run?.release?.();
    for (const resolve of [...(run?.captures ?? []), ...(run?.replies ?? [])]) resolve();
    await run?.worker?.end();
  }

  #request(request: Request): Promise<unknown> {
    const run = this.#run;
    return new Promise((resolve) => {
      if (!run?.started) return resolve(undefined);
      run.replies.push(resolve);
      run.worker?.send(request);
    });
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
          } else if (message.type === 'reply') {
            run.replies.shift()?.(message.value);
          } else if (message.type === 'over') {
            void this.stop();
            this.events.playtestFailed(message.reason);
          } else {
            run.started = true;
            resolve();
            // The thread waits for this, so that the page has the reply before any frame.
            setImmediate(() => {
              if (run.viewer !== undefined) run.worker?.send({ type: 'viewer', player: run.viewer });
              run.worker?.send({ type: 'frameShown' });
              run.worker?.send({ type: 'speed', speed: this.#speed });
              if (run.captures.length > 0) run.worker?.send({ type: 'capture' });
            });
          }
        },
        restart: () => {
          for (const resolve of run.replies.splice(0)) resolve();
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
