import { NONE } from '../../map/lattice';
import type { Entry } from '../../mod/content';
import { fallBack, goToRest } from '../creatures/lairs';
import type { Game } from '../game';
import { pick } from '../random';
import type { Unit } from '../state';
import { seconds } from '../time';
import { nodeOf } from '../units';
import { chooseColumn, mergeRows } from './decision-matrix';
import { answerDoor, guardsOwnDoor } from './defence';
import { fighterType, halt, move, placeOf, stand, turnTicks } from './fighters';
import { doorOf, goHome } from './marching';
import { findPlace, lookAround, measure, type Melee } from './melee';
import { besiegedBy, holdDoor, pressAttack } from './orders';
import { canPass } from './walls';
import { wound } from './wounds';

/** A fighter has ended what it was doing. With enemies in sight its matrix decides, and otherwise its order. */
export function takeTurn(game: Game, unit: Unit): void {
  if (unit.role !== 'creature' && game.state.time >= unit.givesUpAt && !guardsOwnDoor(unit)) {
    goHome(game, unit);
    return;
  }
  const besieged = besiegedBy(game, unit);
  if (besieged) answerDoor(game, besieged);
  const melee = lookAround(game, unit);
  if (melee && (stepOutside(game, unit) || fight(game, unit, melee))) return;
  if (unit.role === 'attacker') pressAttack(game, unit);
  else if (unit.role === 'defender') holdDoor(game, unit);
  else if (melee) stand(game, unit, 'wait', turnTicks(game));
  else goToRest(game, unit);
}

/** A soldier who meets enemies as he musters does not fight them from indoors. */
function stepOutside(game: Game, unit: Unit): boolean {
  const here = nodeOf(game, unit);
  const door = here === unit.origin ? doorOf(game, here) : here;
  if (door !== here) move(game, unit, 'step', [here, door]);
  return door !== here;
}

/** False if it idles, or chooses to carry on. An action that cannot be done drops out of the draw. */
function fight(game: Game, unit: Unit, melee: Melee): boolean {
  const facts = measure(game, unit, melee);
  const rows = fighterType(game, unit.good).matrix.filter(({ bounds }) =>
    bounds.every(({ measure: name, min, max }) => facts[name] >= min && facts[name] <= max),
  );
  const weights = mergeRows(rows.map((row) => row.weights));
  for (;;) {
    game.hooks.onDraw?.(unit, facts, rows, weights);
    const column = chooseColumn(weights, game.state.dice);
    if (column === NONE) return false;
    const action = game.rules.content.fightActions[column];
    if (action.does === 'carryOn') return false;
    if (DEEDS[action.does](game, unit, melee, action)) return true;
    weights[column] = 0;
  }
}

type Action = Entry<'fightActions'>;

/** False if it cannot be done. */
type Deed = (game: Game, unit: Unit, melee: Melee, action: Action) => boolean;

const powerOf = (game: Game, unit: Unit, { power }: Action): number =>
  (fighterType(game, unit.good).attack * power) / 100;

const ticksOf = (game: Game, action: Action): number =>
  action.seconds === undefined ? turnTicks(game) : seconds(action.seconds);

const firstWithin = (game: Game, here: number, units: Unit[], { reach }: Action): Unit | undefined =>
  units.find((other) => game.lattice.distance(here, nodeOf(game, other)) <= reach);

const DEEDS: Record<Exclude<Action['does'], 'carryOn'>, Deed> = {
  strike(game, unit, { engaged }, action) {
    const foe = engaged.find((other) => placeOf(game, other) === unit.facing) ?? engaged.at(0);
    if (!foe) return false;
    halt(game, foe);
    stand(game, unit, 'fight', ticksOf(game, action), placeOf(game, foe));
    wound(game, foe, powerOf(game, unit, action));
    return true;
  },

  charge(game, unit, melee) {
    const found = findPlace(game, melee, (node) => canPass(game, unit.owner, node));
    if (!found) return false;
    halt(game, found.foe);
    const facing = placeOf(game, found.foe);
    if (found.path.length > 1) move(game, unit, 'step', found.path, facing);
    else stand(game, unit, 'step', turnTicks(game), facing);
    return true;
  },

  cast(game, unit, { here, foes }, action) {
    const foe = firstWithin(game, here, foes, action);
    if (!foe) return false;
    stand(game, unit, 'cast', ticksOf(game, action), nodeOf(game, foe));
    wound(game, foe, powerOf(game, unit, action));
    return true;
  },

  heal(game, unit, { here, friends }, action) {
    const friend = firstWithin(game, here, friends, action);
    if (!friend || friend.wounds === 0) return false;
    stand(game, unit, 'heal', ticksOf(game, action), nodeOf(game, friend));
    friend.wounds = Math.max(0, friend.wounds - Math.round(powerOf(game, unit, action)));
    return true;
  },

  loiter(game, unit, { here, foes, taken }) {
    const { lattice, settings, state } = game;
    const stepsToFoe = (node: number): number => lattice.distance(node, nodeOf(game, foes[0]));
    // It keeps close to the fight, but leaves the melee places to others.
    const furthest = Math.max(settings.war.SIGHT_STEPS - 1, stepsToFoe(here) - 1);
    const spots = lattice
      .disc(here, 1)
      .slice(1)
      .filter((node) => canPass(game, unit.owner, node) && !taken.includes(node))
      .filter((node) => stepsToFoe(node) > 1 && stepsToFoe(node) <= furthest);
    if (spots.length > 0) move(game, unit, 'step', [here, pick(state.dice, spots)]);
    return spots.length > 0;
  },

  flee(game, unit) {
    if (unit.role === 'creature') return fallBack(game, unit);
    if (guardsOwnDoor(unit)) return false;
    goHome(game, unit);
    return true;
  },
};
