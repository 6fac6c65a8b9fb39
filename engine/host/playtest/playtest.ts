import type { ReloadResult, RunLog } from '../../lab/history/timeline-types';
import { InputError } from '../../map/input-error';
import { compileQuickJs } from '../quickjs';
import { type Hang, Trial } from '../watchdog/protocol';
import { WatchedWorker } from '../watchdog/watched-worker';
import type { PlaytestEvents, SavedPart, Speed } from './api';
import type {
  Capture,
  FromPlaytest,
  GameCalls,
  PlaytestGame,
  PlaytestJob,
  Request,
  ToPlaytest,
} from './messages';

const HUNG_RELOAD = 'a script hung while it was loaded; look for a loop of promises outside its functions';
const HUNG_PAST = 'a script hangs when its log is played again';

interface Waiting {
  request: Request;
  resolve(value?: unknown): void;
  reject(error: Error): void;
}

/** One start of a game, up to its stop. */
interface Session {
  started?: boolean;
  worker?: WatchedWorker<PlaytestJob, FromPlaytest, ToPlaytest>;
  game?: PlaytestGame;
  /** By the request's id. They get no reply if the thread ends first. */
  waiting: Map<number, Waiting>;
  /** Once the page has chosen one. */
  viewer?: number | null;
  /** Lets a start that is still waiting return. */
  release?: () => void;
}

/** A page's live game, played in a thread of its own. */
export class Playtest {
  #session: Session | undefined;
  #speed: Speed = 0;
  #lastId = 0;

  /** `folder` takes the snapshots. */
  constructor(
    private readonly events: PlaytestEvents,
    private readonly folder: string,
  ) {}

  async start(prepare: () => Promise<PlaytestGame>, speed: Speed): Promise<void> {
    const stopped = this.stop();
    const session: Session = { waiting: new Map() };
    this.#session = session;
    this.setSpeed(speed);
    const [game, quickJs] = await Promise.all([prepare(), compileQuickJs(), stopped]);
    if (this.#session !== session) return;
    session.game = game;
    const { mods, content, setup, moment, inputs = [], records, pastProblem, file } = game;
    await this.#launch(session, {
      ...{ mods, content, setup, records, pastProblem, quickJs },
      contentInputs: moment?.inputs ?? [],
      history: { from: moment ?? null, upcoming: inputs },
      saved: moment,
      saveFile: file,
      folder: this.folder,
      resumeAt: 0,
    });
  }

  get setup(): PlaytestGame['setup'] | undefined {
    return this.#session?.game?.setup;
  }

  /** What is to be saved in `file`. */
  async capture(file: string, part: SavedPart): Promise<Capture & { game: PlaytestGame }> {
    const game = this.#session?.game;
    const capture = await this.call('capture', part);
    if (!game || !capture) throw new InputError(file, 'was not written, since no game is running');
    return { game, ...capture };
  }

  setSpeed(speed: Speed): void {
    if (speed !== 'top' && !(Number.isFinite(speed) && speed >= 0))
      throw new InputError('speed', 'must be 0 or more, or "top"');
    this.#speed = speed;
    if (this.#session?.started) this.#session.worker?.send({ type: 'speed', speed });
  }

  setViewer(player: number | null): void {
    const session = this.#session;
    if (!session?.started) return;
    if (player !== null && !session.game?.setup.seats[player])
      throw new InputError('viewer', 'is not a player');
    session.viewer = player;
    session.worker?.send({ type: 'viewer', player });
  }

  /** Undefined if the game ends or restarts first. */
  call<Name extends keyof GameCalls>(
    type: Name,
    ...values: Parameters<GameCalls[Name]>
  ): Promise<ReturnType<GameCalls[Name]> | undefined> {
    const session = this.#session;
    return new Promise((resolve, reject) => {
      if (!session?.started) return resolve(undefined);
      const request = { type, id: ++this.#lastId, values } as Request;
      session.waiting.set(request.id, { request, resolve, reject });
      session.worker?.send(request);
    });
  }

  async stop(): Promise<void> {
    const session = this.#session;
    this.#session = undefined;
    session?.release?.();
    for (const waiting of session?.waiting.values() ?? []) waiting.resolve();
    await session?.worker?.end();
  }

  #launch(session: Session, first: PlaytestJob): Promise<void> {
    let job = first;
    let logs: RunLog[] = [];
    let shownTime = 0;
    return new Promise((resolve, reject) => {
      session.release = resolve;
      session.worker = new WatchedWorker('playtest-worker.cjs', () => job, {
        message: (message) => {
          if (message.type === 'frame') {
            shownTime = Math.floor(message.frame.time);
            // A page that fails to draw reports that itself, and still gets the next frame.
            const showNext = (): void => session.worker?.send({ type: 'frameShown' });
            void Promise.resolve(this.events.playtestFrame(message.frame)).then(showNext, showNext);
          } else if (message.type === 'report') {
            this.events.playtestReport(message.report);
          } else if (message.type === 'runs') {
            ({ logs } = message);
          } else if (message.type === 'over') {
            void this.stop();
            this.events.playtestFailed(message.reason);
          } else if (message.type === 'started') {
            session.started = true;
            resolve();
            // The thread waits for this, so that the page has the reply before any frame.
            setImmediate(() => this.#greet(session));
          } else {
            const waiting = session.waiting.get(message.id);
            session.waiting.delete(message.id);
            if (message.type === 'reply') waiting?.resolve(message.value);
            else waiting?.reject(new InputError(message.file, message.reason));
          }
        },
        restart: (hang) => {
          const pastProblem = hang.trial === Trial.past ? HUNG_PAST : job.pastProblem;
          const resumeAt = hang.trial === Trial.none ? hang.time : shownTime;
          job = { ...job, records: undefined, logs, pastProblem, resumeAt };
          this.#giveUpRequests(session, hang);
          if (session.started) this.events.playtestRestarted();
        },
        failure: (error) => {
          if (!session.started) return reject(error);
          void this.stop();
          if (!(error instanceof InputError)) console.error(error);
          this.events.playtestFailed(
            error instanceof InputError ? error.message : `The game crashed: ${error.message}`,
          );
        },
      });
    });
  }

  #greet({ worker, viewer, waiting }: Session): void {
    if (viewer !== undefined) worker?.send({ type: 'viewer', player: viewer });
    worker?.send({ type: 'frameShown' });
    worker?.send({ type: 'speed', speed: this.#speed });
    for (const { request } of waiting.values()) if (request.type === 'capture') worker?.send(request);
  }

  /** A save is asked for again, since the user has named its file already. */
  #giveUpRequests({ waiting, game }: Session, { trial, player, at }: Hang): void {
    const ai = game?.content.ais.find(({ id }) => id === game.setup.seats.at(player)?.ai);
    const path = at?.path ?? ai?.script;
    const error = {
      file: (path && game?.content.scripts[path]?.file) ?? path ?? 'mod.json',
      line: at?.line ?? 1,
      message: HUNG_RELOAD,
    };
    const broken: ReloadResult = { outcome: 'broken', error };
    for (const [id, waiter] of waiting) {
      const { type } = waiter.request;
      if (type === 'capture') continue;
      waiter.resolve(type === 'reload' && trial === Trial.reload ? broken : undefined);
      waiting.delete(id);
    }
  }
}
