import { z } from 'zod';
import type { Patches } from '../ai/patches';
import type { WeighedSite } from '../ai/site-search';
import { describeTribe } from '../ai/tribe-info';
import { tablesFor } from '../mod/tables/ai-tables';
import type { Entry, Table } from '../mod/content';
import { type Game, tribeOf } from '../sim/game';
import { roll } from '../sim/random';
import type { AgentState, Player } from '../sim/state';
import { type Decision, decisionOf, reasonSchema, valueAt } from './decisions';
import { gameMethods } from './game-methods';
import { faultFrom, placeInStack, ScriptFault } from './script-fault';

const MAX_LOG_LENGTH = 2000;
const RANDOM_SIDES = 2 ** 32;

export interface AgentSeat {
  game: Game;
  player: Player;
  state: AgentState;
  ai: Entry<'ais'>;
  level: string;
  patches: Patches;
  onFault: (fault: ScriptFault) => void;
  onLog: (text: string, place: { path: string; line: number } | null) => void;
  /** Who is watching now, if anybody. */
  listener: () => ((decision: Decision) => void) | null;
}

type Handlers = Record<string, (...values: unknown[]) => unknown>;

const flawOf = (call: string, { issues: [{ path, message }] }: z.ZodError): string =>
  `${[call, ...path].join('.')}: ${message}`;

/** Answers one AI's calls into the engine. */
export class AgentCalls {
  readonly gameMethodNames: string[];
  /** Off whenever the script runs for a watcher and not for the game, which must then stay as it is. */
  mayAct = false;
  readonly #seat: AgentSeat;
  readonly #tables: Record<string, Table>;
  readonly #acting: Handlers;
  readonly #harmless: Handlers;
  #lastSearch: WeighedSite[] = [];

  constructor(seat: AgentSeat) {
    const { game, player, state, ai, patches, onFault, onLog } = seat;
    this.#tables = tablesFor(game.rules.content, ai);
    const methods = gameMethods(game, player, patches, this.#tables, (sites) => (this.#lastSearch = sites));
    this.#seat = seat;
    this.gameMethodNames = Object.keys(methods);
    this.#acting = {
      ...methods,
      random: (): number => roll(state.dice, RANDOM_SIDES) / RANDOM_SIDES,
    };
    this.#harmless = {
      tribe: (): unknown =>
        describeTribe(game.rules, tribeOf(game, player.index), game.settings.transport.STEP_SECONDS),
      table: (path): unknown => this.#values(String(path).toLowerCase()),
      report: (thrown): void => onFault(faultFrom(thrown, ai.script)),
      log: (text, stack): void => onLog(String(text).slice(0, MAX_LOG_LENGTH), placeInStack(String(stack))),
    };
  }

  answer(name: string, json: string): unknown {
    const handlers = name in this.#harmless ? this.#harmless : this.#acting;
    if (handlers === this.#acting && !this.mayAct) {
      throw new Error(
        `${name === 'random' ? 'Math.random' : `game.${name}`} can only be called in start and think`,
      );
    }
    try {
      return handlers[name](...(JSON.parse(json) as unknown[]));
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw error;
      throw new TypeError(flawOf(name, error), { cause: error });
    }
  }

  /** `reasonOf` gives a reason and its stack, as JSON. Whatever it does, the script goes on as if nobody watched. */
  explain(reasonOf: () => string): void {
    if (!this.mayAct) return;
    const { game, player, ai, level, listener, onFault } = this.#seat;
    this.mayAct = false;
    try {
      const [value, stack] = JSON.parse(reasonOf()) as [unknown, unknown];
      const { data, error } = reasonSchema.safeParse(value);
      const { lattice, rules, state } = game;
      const teller = {
        lattice,
        scripts: rules.content.scripts,
        entry: ai.script,
        tables: this.#tables,
        level,
      };
      const when = { time: state.time, player: player.index, stack: String(stack), sites: this.#lastSearch };
      if (data) listener()?.(decisionOf(data, teller, when));
      else onFault(faultFrom({ message: flawOf('explain', error), stack }, ai.script));
    } catch (error) {
      if (!(error instanceof ScriptFault)) throw error;
      onFault(new ScriptFault(error.path, error.line, `in an explanation: ${error.message}`));
    } finally {
      this.mayAct = true;
    }
  }

  #values(path: string): Record<string, number> {
    if (!Object.hasOwn(this.#tables, path)) throw new Error(`there is no table "${path}.csv"`);
    const rows = Object.entries(this.#tables[path]);
    return Object.fromEntries(rows.map(([name, row]) => [name, valueAt(row, this.#seat.level)]));
  }
}
