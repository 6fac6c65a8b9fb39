import { z } from 'zod';
import type { Patches } from '../ai/patches';
import { describeTribe } from '../ai/tribe-info';
import type { Entry, Table } from '../mod/content';
import { type Game, tribeOf } from '../sim/game';
import { sleepAgent } from '../sim/notices';
import { roll } from '../sim/random';
import type { AgentState, NoticeKind, Player } from '../sim/state';
import { seconds, TICKS_PER_SECOND } from '../sim/time';
import { gameMethods } from './game-methods';
import { AGENT_RUNNER, agentModules } from './guest-modules';
import { Sandbox } from './sandbox';
import { placeInStack, ScriptFault } from './script-fault';

const MIN_SLEEP_SECONDS = 0.5;
const MAX_SLEEP_SECONDS = 3600;
const MAX_LOG_LENGTH = 2000;
const RANDOM_SIDES = 2 ** 32;

export interface AgentOptions {
  game: Game;
  player: Player;
  state: AgentState;
  ai: Entry<'ais'>;
  level: string;
  patches: Patches;
  wasm: WebAssembly.Module;
  onFault: (fault: ScriptFault) => void;
  onLog: (text: string, place: { path: string; line: number } | null) => void;
}

type Handlers = Record<string, (...values: unknown[]) => unknown>;

/** Runs one player's AI in a sandbox of its own. A fault stops this AI alone. */
export class AgentHost {
  readonly #options: AgentOptions;
  #send: ((json: string) => string) | null = null;

  static async create(options: AgentOptions): Promise<AgentHost> {
    const { game, player, patches, ai, wasm } = options;
    const methods = gameMethods(game, player, patches);
    const handlers: Handlers = { ...methods, ...services(options) };
    const sandbox = await Sandbox.create({
      wasm,
      scripts: game.rules.content.scripts,
      builtIns: agentModules(ai.script, Object.keys(methods)),
      entry: ai.script,
      onCall: (name, json) => JSON.stringify(answer(handlers, name, json) ?? null),
    });
    handlers.report = (thrown): void => {
      options.onFault(sandbox.faultFrom(thrown));
    };
    return new AgentHost(options, sandbox);
  }

  private constructor(options: AgentOptions, sandbox: Sandbox) {
    this.#options = options;
    const { state } = options;
    if (state.failed) return;
    this.#attempt(() => {
      this.#send = sandbox.load(AGENT_RUNNER);
      if (state.memory !== '') this.#request('restore', state.memory);
    });
  }

  think(): void {
    const { game, player, state } = this.#options;
    if (state.failed || player.defeated) return;
    this.#attempt(() => {
      if (state.memory === '') {
        const wakesOn = this.#request('start');
        state.wakesOn = (Array.isArray(wakesOn) ? wakesOn : []).filter(
          (kind): kind is NoticeKind => typeof kind === 'string',
        );
        state.memory = 'null';
      }
      // Notices of its own doing wait for its next turn.
      state.wakesAt = game.state.time;
      const sleep = this.#request('think', state.notices.splice(0));
      if (typeof sleep !== 'number')
        throw new ScriptFault(this.#options.ai.script, 1, 'think must return the seconds to sleep');
      sleepAgent(
        game,
        player.index,
        state,
        seconds(Math.min(Math.max(sleep, MIN_SLEEP_SECONDS), MAX_SLEEP_SECONDS)),
      );
    });
  }

  /** Brings the state's copy of the memory up to date. Memory that cannot be saved is reported, but play goes on. */
  saveMemory(): void {
    const { state, onFault } = this.#options;
    if (state.failed || state.memory === '') return;
    try {
      state.memory = this.#request('save') as string;
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      state.memory = '';
      onFault(error);
    }
  }

  #request(name: string, argument?: unknown): unknown {
    const time = this.#options.game.state.time / TICKS_PER_SECOND;
    return JSON.parse(this.#send?.(JSON.stringify([name, time, argument])) ?? 'null');
  }

  #attempt(run: () => void): void {
    const { state, onFault } = this.#options;
    try {
      run();
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      state.failed = true;
      state.memory = '';
      state.wakesOn = [];
      onFault(error);
    }
  }
}

function answer(handlers: Handlers, name: string, json: string): unknown {
  try {
    return handlers[name](...(JSON.parse(json) as unknown[]));
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    const [{ path, message }] = error.issues;
    throw new TypeError(`${[name, ...path].join('.')}: ${message}`, { cause: error });
  }
}

function services({ game, player, state, level, onLog }: AgentOptions): Handlers {
  const { tables } = game.rules.content;
  return {
    tribe: () => describeTribe(game.rules, tribeOf(game, player.index), game.settings.transport.STEP_SECONDS),
    random: () => roll(state.dice, RANDOM_SIDES) / RANDOM_SIDES,
    log(text, stack): void {
      onLog(String(text).slice(0, MAX_LOG_LENGTH), placeInStack(String(stack)));
    },
    table(path) {
      const key = String(path).toLowerCase();
      if (!Object.hasOwn(tables, key)) throw new Error(`there is no table "${key}.csv"`);
      return valuesAt(tables[key], level);
    },
  };
}

function valuesAt(table: Table, level: string): Record<string, number> {
  const values = Object.entries(table).map(([name, { cells }]) => [
    name,
    level in cells ? cells[level] : cells.value,
  ]);
  return Object.fromEntries(values) as Record<string, number>;
}
