import { sleepAgent } from '../sim/notices';
import type { AgentState, NoticeKind } from '../sim/state';
import { seconds, TICKS_PER_SECOND } from '../sim/time';
import { AgentCalls, type AgentSeat } from './agent-calls';
import { type Inspection, inspectionSchema } from './decisions';
import { AGENT_RUNNER, agentModules } from './guest-modules';
import { Sandbox } from './sandbox';
import { ScriptFault } from './script-fault';

const MIN_SLEEP_SECONDS = 0.5;
const MAX_SLEEP_SECONDS = 3600;
/** The memory of an agent that has not started. */
const UNSTARTED = '';
/** Stands for memory that could not be saved. The agent then starts afresh when the game is resumed. */
const UNSAVED = '?';

/** Until its scripts are reloaded, or it is given its seat anew. */
export function stopAgent(state: AgentState): void {
  state.failed = true;
  state.memory = UNSTARTED;
  state.wakesOn = [];
}

/** Runs one player's AI in a sandbox of its own. A fault stops this AI alone. */
export class AgentHost {
  readonly #seat: AgentSeat;
  readonly #calls: AgentCalls;
  readonly #sandbox: Sandbox;
  #send: ((json: string) => string) | null = null;

  static async create(seat: AgentSeat, wasm: WebAssembly.Module): Promise<AgentHost> {
    const calls = new AgentCalls(seat);
    const sandbox = await Sandbox.create({
      wasm,
      scripts: seat.game.rules.content.scripts,
      builtIns: agentModules(
        seat.ai.script,
        calls.gameMethodNames,
        Object.keys(seat.game.rules.content.scripts),
      ),
      entry: seat.ai.script,
      onCall: (name, json) => calls.answer(name, json),
      onAside: (reasonOf) => calls.explain(reasonOf),
    });
    return new AgentHost(seat, calls, sandbox);
  }

  private constructor(seat: AgentSeat, calls: AgentCalls, sandbox: Sandbox) {
    this.#seat = seat;
    this.#calls = calls;
    this.#sandbox = sandbox;
    if (seat.state.memory === UNSAVED) seat.state.memory = UNSTARTED;
    if (seat.state.failed) return;
    this.#stopOnFault(() => {
      this.#send = sandbox.load(AGENT_RUNNER);
      // Memory of another `memoryVersion` is not taken.
      if (seat.state.memory !== UNSTARTED && !this.#request('restore', seat.state.memory))
        seat.state.memory = UNSTARTED;
    });
  }

  think(): void {
    const { game, player, state, ai } = this.#seat;
    if (state.failed || player.defeated) return;
    this.#calls.mayAct = true;
    this.#stopOnFault(() => {
      if (state.memory === UNSTARTED) this.#begin('start');
      else if (state.reloaded) this.#begin('reloaded');
      // Notices of its own doing wait for its next turn.
      state.wakesAt = game.state.time;
      const sleep = this.#request('think', state.notices.splice(0));
      if (typeof sleep !== 'number')
        throw new ScriptFault(ai.script, 1, 'think must return the seconds to sleep');
      sleepAgent(
        game,
        player.index,
        state,
        seconds(Math.min(Math.max(sleep, MIN_SLEEP_SECONDS), MAX_SLEEP_SECONDS)),
      );
    });
    this.#calls.mayAct = false;
  }

  /** Brings the state's copy of the memory up to date. Memory that cannot be saved is reported, but play goes on. */
  saveMemory(): void {
    const { state } = this.#seat;
    if (state.memory !== UNSTARTED) state.memory = (this.#lookIn('save') as string | null) ?? UNSAVED;
  }

  release(): void {
    this.#sandbox.release();
  }

  inspect(): Inspection | null {
    const { state, player } = this.#seat;
    if (state.memory === UNSTARTED || player.defeated) return null;
    return inspectionSchema.safeParse(this.#lookIn('inspect')).data ?? null;
  }

  #begin(request: 'start' | 'reloaded'): void {
    const { state } = this.#seat;
    const kinds: unknown = this.#request(request);
    state.wakesOn = Array.isArray(kinds)
      ? kinds.filter((kind): kind is NoticeKind => typeof kind === 'string')
      : [];
    state.memory = 'null';
    state.reloaded = false;
  }

  #request(name: string, argument?: unknown): unknown {
    const { game, listener } = this.#seat;
    const request = [name, game.state.time / TICKS_PER_SECOND, listener() !== null, argument];
    return JSON.parse(this.#send?.(JSON.stringify(request)) ?? 'null');
  }

  /** For watchers and saves, whose faults must not change the game. */
  #lookIn(name: string): unknown {
    try {
      return this.#request(name);
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      this.#seat.onFault(error);
      return null;
    }
  }

  #stopOnFault(run: () => void): void {
    const { state, onFault } = this.#seat;
    try {
      run();
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      stopAgent(state);
      onFault(error);
    }
  }
}
