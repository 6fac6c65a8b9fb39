import { Patches } from '../ai/patches';
import { compileRules } from '../mod/compile/compile-rules';
import type { Content, Entry } from '../mod/content';
import type { Rules } from '../mod/rule-types';
import { AgentHost, stopAgent } from '../script/agent-host';
import type { Decision, Inspection } from '../script/decisions';
import type { Director } from '../script/scenario/director';
import { runUntil } from '../sim/clock';
import { type Command, commandSchema, type Refusal } from '../sim/commands/command';
import { execute } from '../sim/commands/execute';
import type { Game } from '../sim/game';
import { openGame } from '../sim/open-game';
import type { Marker } from './history/timeline-types';
import type {
  History,
  Input,
  MatchLog,
  MatchSetup,
  Moment,
  PlayerReport,
  Reopening,
  ScriptError,
  Seat,
} from './match-types';
import { isReopening } from './match-types';
import { SCENARIO_SCRIPT } from './match-types';
import { reportOn } from './player-report';
import { readState } from './saves/read-state';
import { direct } from './scenario/direct';
import { viewOf } from './scenario/view';
import type { ScenarioView } from './scenario/view-types';
import { seatsAfter } from './seats';
import { startGame } from './start-game';
import { encodeState, hashBytes } from './state-codec';

const MAX_LOGS = 1000;
const MAX_ERRORS = 200;

const HUNG = 'it hung and was stopped; look for a built-in that is given a huge input';

/** Lets the host outlive a script that never returns. */
export interface Monitor {
  /** `time` is that of the last whole tick. */
  enterScript(player: number, time: number): void;
  leaveScript(): void;
  /** For new inputs, not those of the match's history. */
  onInput(input: Input): void;
}

/** A game with its AIs. */
export class Match {
  readonly scriptErrors: ScriptError[] = [];
  /** The latest lines that scripts wrote. A watcher may take them out. */
  readonly logs: MatchLog[] = [];
  /** The outside inputs so far. With the mods and the setup, they fix the whole game. */
  readonly inputs: Input[];
  /** While it is set, AIs explain their decisions to it. That does not change the game. */
  onDecision: ((decision: Decision) => void) | null = null;
  /** Hears of what deserves a mark on the timeline. */
  onMarker: ((marker: Pick<Marker, 'kind' | 'text' | 'node'>) => void) | null = null;
  readonly #agents = new Map<number, AgentHost>();
  #director: Director | undefined;
  /** Last first. */
  #upcoming: Input[] = [];
  /** As they are now: a human may have taken one over. */
  readonly seats: Seat[];

  private constructor(
    readonly game: Game,
    readonly setup: MatchSetup,
    { from, upcoming }: History,
    private readonly monitor?: Monitor,
  ) {
    this.inputs = [...(from?.inputs ?? [])];
    this.seats = seatsAfter(setup.seats, this.inputs);
    this.upcoming = upcoming;
    game.hooks.wakeAgent = (player): void => this.#inScript(player, (agent) => agent.think(), this.time - 1);
  }

  static async around(
    game: Game,
    setup: MatchSetup,
    wasm: WebAssembly.Module,
    history: History,
    monitor?: Monitor,
  ): Promise<Match> {
    const match = new Match(game, setup, history, monitor);
    // A script that hangs while it loads must be disabled before that.
    match.runUntil(match.time);
    const patches = new Patches(game.lattice);
    for (const index of setup.seats.keys()) {
      monitor?.enterScript(index, match.time);
      await match.#seatAgent(index, patches, wasm);
      monitor?.leaveScript();
    }
    if (setup.scenario) {
      match.#director = await direct(
        match,
        setup.scenario,
        wasm,
        {
          fileOf: (path) => match.#fileOf(path),
          onError: (error) => match.#addError(error),
          onLog: (text, at) => match.#log(0, text, at),
        },
        monitor,
      );
    }
    return match;
  }

  /** In ticks. */
  get time(): number {
    return this.game.state.time;
  }

  /** The first slot of the last team standing, once there were two. In a scenario: the first player's, or after a loss an enemy's. */
  get winner(): number | null {
    const { players, scenario } = this.game.state;
    const standing = players.filter((player) => !player.defeated);
    if (scenario) {
      if (!scenario.outcome) return null;
      const victor =
        scenario.outcome.result === 'won'
          ? players[0]
          : standing.find(({ team }) => team !== players[0].team);
      return victor ? this.seats[victor.index].start + 1 : null;
    }
    const isOver = standing.length > 0 && standing.every(({ team }) => team === standing[0].team);
    const hadFoes = isOver && players.some(({ team }) => team !== standing[0].team);
    return hadFoes ? this.seats[standing[0].index].start + 1 : null;
  }

  /** A scenario can be lost with nobody winning. */
  get isOver(): boolean {
    return Boolean(this.game.state.scenario?.outcome) || this.winner !== null;
  }

  /** Changes when a scenario has something new to show. */
  get scenarioRevision(): number {
    const { scenario } = this.game.state;
    return (scenario?.cues.at(-1)?.number ?? 0) + (scenario?.outcome ? 1 : 0);
  }

  scenarioView(): ScenarioView | undefined {
    return this.#director && viewOf(this.#director.stage, this.setup.scenario?.language);
  }

  /** The inputs that it will apply as they fall due, in order of time. */
  get upcoming(): Input[] {
    return this.#upcoming.toReversed();
  }

  set upcoming(inputs: Input[]) {
    this.#upcoming = inputs.toReversed();
  }

  /** The input that it has stopped at, if any. `passReopenings` gives the match that goes on. */
  get dueReopening(): Reopening | undefined {
    const next = this.#upcoming.at(-1);
    return next?.time === this.time && isReopening(next) ? next : undefined;
  }

  /** Also applies the inputs of its history that fall due, and stops at one that needs a new match. */
  runUntil(tick: number): void {
    for (let next = this.#upcoming.at(-1); next && next.time <= tick; next = this.#upcoming.at(-1)) {
      runUntil(this.game, next.time);
      if (isReopening(next)) return;
      this.#upcoming.pop();
      this.inputs.push(next);
      if (next.kind === 'command') execute(this.game, next.player, next.command);
      else this.#disable(next);
    }
    runUntil(this.game, tick);
  }

  /** An outside input: a human's command, or `steer`. It acts between ticks. `player` counts from 0. */
  command(player: number, command: Command): Refusal {
    if (!Object.hasOwn(this.seats, player)) return 'there is no such player';
    const refusal = execute(this.game, player, command);
    // Refused ones too, so that a replay is exact even if a refusal leaves a trace.
    const { data } = commandSchema.safeParse(command);
    if (!data) return refusal;
    const input: Input = { kind: 'command', time: this.time, player, command: data };
    this.inputs.push(input);
    this.monitor?.onInput(input);
    return refusal;
  }

  report(): PlayerReport[] {
    return this.game.state.players.map((player) =>
      reportOn(
        this.game,
        player,
        this.seats[player.index].start + 1,
        this.inspect(player.index)?.blockers ?? [],
      ),
    );
  }

  /** What a player's AI has on its mind; null for a human, or an AI that does not say. */
  inspect(player: number): Inspection | null {
    return this.#inScript(player, (agent) => agent.inspect()) ?? null;
  }

  /** The whole state, from which `createMatch` plays on exactly. */
  snapshot(): Uint8Array {
    for (const player of this.#agents.keys()) this.#inScript(player, (agent) => agent.saveMemory());
    return encodeState(this.game.state);
  }

  hash(): string {
    return hashBytes(this.snapshot());
  }

  moment(): Moment {
    return { time: this.time, snapshot: this.snapshot(), inputs: [...this.inputs] };
  }

  /** Ends the AIs for good, so that the next match of a batch can use their memory. */
  release(): void {
    for (const agent of this.#agents.values()) agent.release();
    this.#agents.clear();
  }

  #inScript<Result>(player: number, run: (agent: AgentHost) => Result, time = this.time): Result | undefined {
    const agent = this.#agents.get(player);
    if (!agent) return undefined;
    this.monitor?.enterScript(player, time);
    const result = run(agent);
    this.monitor?.leaveScript();
    return result;
  }

  #disable({ player, at }: Extract<Input, { kind: 'disable' }>): void {
    const { players, scenario } = this.game.state;
    let entry: string | undefined;
    if (player === SCENARIO_SCRIPT && scenario) {
      scenario.scriptFailed = true;
      entry = this.game.rules.content.scenarios.find(({ id }) => id === this.setup.scenario?.id)?.script;
    } else if (players[player]?.agent) {
      entry = this.#aiOf(player)?.script;
      if (entry !== undefined) stopAgent(players[player].agent);
    }
    if (entry !== undefined)
      this.#addError({ file: this.#fileOf(at?.path ?? entry), line: at?.line ?? 1, message: HUNG });
  }

  #log(player: number, text: string, at: { path: string; line: number } | null): void {
    const place = at ? { file: this.#fileOf(at.path), line: at.line } : undefined;
    if (this.logs.push({ time: this.time, player, text, place }) > MAX_LOGS) this.logs.shift();
  }

  #aiOf(player: number): Entry<'ais'> | undefined {
    return this.game.rules.content.ais.find(({ id }) => id === this.seats[player].ai);
  }

  #fileOf(path: string): string {
    const { scripts } = this.game.rules.content;
    return Object.hasOwn(scripts, path) ? scripts[path].file : path;
  }

  async #seatAgent(index: number, patches: Patches, wasm: WebAssembly.Module): Promise<void> {
    const { game } = this;
    const player = game.state.players[index];
    const ai = this.#aiOf(index);
    if (!ai || !player.agent) return;
    const agent = await AgentHost.create(
      {
        game,
        player,
        state: player.agent,
        ai,
        level: this.seats[index].level,
        patches,
        onFault: ({ path, line, message }) => {
          this.#addError({ file: this.#fileOf(path), line, message });
        },
        listener: () => this.onDecision,
        onLog: (text, at) => this.#log(index, text, at),
      },
      wasm,
    );
    this.#agents.set(index, agent);
  }

  /** Every player with the same script meets the same fault, which is listed once. */
  #addError(error: ScriptError): void {
    const isKnown = this.scriptErrors.some(
      ({ file, line, message }) => file === error.file && line === error.line && message === error.message,
    );
    if (!isKnown && this.scriptErrors.length < MAX_ERRORS) this.scriptErrors.push(error);
  }
}

/** Games that share their rules also share the machine code that was made for them. */
const compiled = new WeakMap<Content, Rules>();

export function rulesOf(content: Content): Rules {
  const rules = compiled.get(content) ?? compileRules(content);
  compiled.set(content, rules);
  return rules;
}

/** Throws an InputError if the mods or the setup cannot be played. */
export function createMatch(
  content: Content,
  setup: MatchSetup,
  wasm: WebAssembly.Module,
  history: History = { from: null, upcoming: [] },
  monitor?: Monitor,
): Promise<Match> {
  const rules = rulesOf(content);
  const { from } = history;
  const game = from ? openGame(rules, readState(from.snapshot, rules, setup)) : startGame(rules, setup);
  return Match.around(game, setup, wasm, history, monitor);
}
