import { Patches } from '../ai/patches';
import { compileRules } from '../mod/compile-rules';
import type { Content } from '../mod/content';
import { AgentHost } from '../script/agent-host';
import type { Decision, Inspection } from '../script/decisions';
import { runUntil } from '../sim/clock';
import { type Command, commandSchema, type Refusal } from '../sim/commands/command';
import { execute } from '../sim/commands/execute';
import type { Game } from '../sim/game';
import { openGame } from '../sim/open-game';
import type { Input, MatchLog, MatchSetup, PlayerReport, ScriptError, Seat } from './match-types';
import { reportOn } from './player-report';
import { startGame } from './start-game';
import { decodeState, encodeState, hashBytes } from './state-codec';

const MAX_LOGS = 1000;
const MAX_ERRORS = 200;

/** A game with its AIs. */
export class Match {
  readonly scriptErrors: ScriptError[] = [];
  /** The latest lines that scripts wrote. A watcher may take them out. */
  readonly logs: MatchLog[] = [];
  /** The outside inputs so far. With the mods and the setup, they fix the whole game. */
  readonly inputs: Input[] = [];
  /** While it is set, AIs explain their decisions to it. That does not change the game. */
  onDecision: ((decision: Decision) => void) | null = null;
  readonly #agents = new Map<number, AgentHost>();

  private constructor(
    readonly game: Game,
    readonly seats: Seat[],
  ) {
    game.hooks.wakeAgent = (player): void => this.#agents.get(player)?.think();
  }

  static async around(game: Game, seats: Seat[], wasm: WebAssembly.Module): Promise<Match> {
    const match = new Match(game, seats);
    const patches = new Patches(game.lattice);
    for (const index of seats.keys()) await match.#seatAgent(index, patches, wasm);
    return match;
  }

  /** In ticks. */
  get time(): number {
    return this.game.state.time;
  }

  /** The first slot of the last team standing, once there were two. */
  get winner(): number | null {
    const { players } = this.game.state;
    const standing = players.filter((player) => !player.defeated);
    const isOver = standing.length > 0 && standing.every(({ team }) => team === standing[0].team);
    const hadFoes = isOver && players.some(({ team }) => team !== standing[0].team);
    return hadFoes ? this.seats[standing[0].index].start + 1 : null;
  }

  runUntil(tick: number): void {
    runUntil(this.game, tick);
  }

  /** An outside input: a human's command, or `steer`. It acts between ticks. `player` counts from 0. */
  command(player: number, command: Command): Refusal {
    if (!Object.hasOwn(this.seats, player)) return 'there is no such player';
    const refusal = execute(this.game, player, command);
    // Refused ones too, so that a replay is exact even if a refusal leaves a trace.
    const { data } = commandSchema.safeParse(command);
    if (data) this.inputs.push({ kind: 'command', time: this.time, player, command: data });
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
    return this.#agents.get(player)?.inspect() ?? null;
  }

  /** The whole state, from which `resumeMatch` plays on exactly. */
  snapshot(): Uint8Array {
    for (const agent of this.#agents.values()) agent.saveMemory();
    return encodeState(this.game.state);
  }

  hash(): string {
    return hashBytes(this.snapshot());
  }

  async #seatAgent(index: number, patches: Patches, wasm: WebAssembly.Module): Promise<void> {
    const { game } = this;
    const { ais, scripts } = game.rules.content;
    const player = game.state.players[index];
    const ai = ais.find(({ id }) => id === this.seats[index].ai);
    if (!ai || !player.agent) return;
    const fileOf = (path: string): string => (Object.hasOwn(scripts, path) ? scripts[path].file : path);
    const agent = await AgentHost.create(
      {
        game,
        player,
        state: player.agent,
        ai,
        level: this.seats[index].level,
        patches,
        onFault: ({ path, line, message }) => {
          this.#addError({ file: fileOf(path), line, message });
        },
        listener: () => this.onDecision,
        onLog: (text, at) => {
          const place = at ? { file: fileOf(at.path), line: at.line } : undefined;
          if (this.logs.push({ time: this.time, player: index, text, place }) > MAX_LOGS) this.logs.shift();
        },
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

/** Throws an InputError if the mods or the setup cannot be played. */
export function createMatch(content: Content, setup: MatchSetup, wasm: WebAssembly.Module): Promise<Match> {
  return Match.around(startGame(compileRules(content), setup), setup.seats, wasm);
}

export function resumeMatch(
  content: Content,
  seats: Seat[],
  snapshot: Uint8Array,
  wasm: WebAssembly.Module,
): Promise<Match> {
  return Match.around(openGame(compileRules(content), decodeState(snapshot)), seats, wasm);
}
