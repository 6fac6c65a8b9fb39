import type { MatrixRow, Measure } from '../../mod/compile/compile-war';
import type { Place } from '../../mod/content';
import type { Game } from '../../sim/game';
import { chooseColumn, throwDie } from '../../sim/military/decision-matrix';
import { fighterType, healthPercent } from '../../sim/military/fighters';
import type { Task, Unit } from '../../sim/state';
import { nodeOf } from '../../sim/units';
import { sumOf } from '../../util/numbers';

export interface Throw {
  /** By fight action. They add up to 1, or are all 0. */
  odds: number[];
  /** From 0 up to 1. Laid end to end, the odds divide that span among the actions. */
  die: number;
  /** NONE if there was nothing to choose. */
  action: number;
}

interface Turn {
  time: number;
  facts: Record<Measure, number>;
  /** The names of the rows that applied. */
  rows: string[];
  /** The action of each but the last could not be done. */
  throws: Throw[];
}

export interface FighterDetails {
  good: number;
  owner: number;
  node: number;
  task: Task;
  /** Percent. */
  health: number;
  matrix: { name: string; weights: number[]; place: Place }[];
  /** Its latest with an enemy in sight. */
  turn: Turn | null;
}

/** By the unit itself, so that a turn goes with its fighter, and never passes to the heir of an id. */
const latestTurns = new WeakMap<Unit, Turn>();

/** From now on, each fighter's latest turn is noted. */
export function watchDraws(game: Game): void {
  let lastRows: MatrixRow[] | null = null;
  game.hooks.onDraw = (unit, facts, rows, weights): void => {
    const { time, dice } = game.state;
    if (rows !== lastRows)
      latestTurns.set(unit, { time, facts, rows: rows.map(({ name }) => name), throws: [] });
    lastRows = rows;
    const total = sumOf(weights);
    // Copies of the dice foretell the throw, and leave the game's own alone.
    latestTurns.get(unit)?.throws.push({
      odds: weights.map((weight) => weight && weight / total),
      die: throwDie({ word: dice.word.slice() }),
      action: chooseColumn(weights, { word: dice.word.slice() }),
    });
  };
}

/** Null once the unit is gone, or its id has passed to one of another kind. */
export function inspectFighter(game: Game, id: number, good: number): FighterDetails | null {
  const unit = game.state.units.items.at(id);
  if (unit?.good !== good) return null;
  return {
    good,
    owner: unit.owner,
    node: nodeOf(game, unit),
    task: unit.task,
    health: healthPercent(game, unit),
    matrix: fighterType(game, good).matrix.map(({ name, weights, place }) => ({ name, weights, place })),
    turn: latestTurns.get(unit) ?? null,
  };
}
