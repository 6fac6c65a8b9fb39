import { NONE } from '../../map/lattice';
import type { Entry } from '../../mod/content';
import { setObject } from '../economy/objects';
import { Due, NO_TICKET, schedule } from '../events';
import type { Game } from '../game';
import { startGuarding, stopGuarding } from '../military/alerts';
import { discharge, enlist, move } from '../military/fighters';
import { routeTo } from '../military/marching';
import { canPass } from '../military/walls';
import { notify } from '../notices';
import type { Lair, Task, Unit } from '../state';
import { get, remove } from '../store';
import { seconds } from '../time';
import { createUnit, holdTask, nodeOf } from '../units';

const MAP_WORK: readonly Task[] = ['goOut', 'work', 'comeBack', 'giveUp'];

export const lairAt = ({ state }: Game, node: number): Lair | undefined =>
  state.lairs.find((lair) => lair.node === node);

export const lairEntry = ({ rules }: Game, { object }: Lair): NonNullable<Entry<'objects'>['lair']> =>
  rules.objects[object].entry.lair as NonNullable<Entry<'objects'>['lair']>;

/** The object on a node is a new lair. */
export function openLair(game: Game, node: number): void {
  const object = game.state.objects[node];
  const lair: Lair = { node, object, creatures: [], ticket: NO_TICKET };
  game.state.lairs.push(lair);
  lair.creatures = game.rules.war.dwellers[object].map((_, slot) => spawn(game, lair, slot));
  startGuarding(game, node, lairEntry(game, lair).range);
  schedule(game, 1, Due.alert, node);
}

/** Its object has gone, and so do its creatures. */
export function closeLair(game: Game, node: number): void {
  const lair = lairAt(game, node);
  if (!lair) return;
  for (const creature of creaturesOf(game, lair)) {
    discharge(game, creature);
    remove(game.state.units, creature.id);
  }
  stopGuarding(game, node, lairEntry(game, lair).range);
  game.state.lairs.splice(game.state.lairs.indexOf(lair), 1);
}

export function clearLair(game: Game, node: number, player: number): void {
  setObject(game, node, NONE);
  notify(game, player, 'cleared', node);
}

const creaturesOf = ({ state }: Game, lair: Lair): Unit[] =>
  lair.creatures.filter((id) => id !== NONE).map((id) => get(state.units, id));

/** Asleep, on a node of its own beside the lair as far as there is room. */
function spawn(game: Game, lair: Lair, slot: number): number {
  const beds: number[] = [];
  const isOpen = (node: number): boolean => canPass(game, NONE, node);
  const isEnough = (node: number): boolean => node !== lair.node && isOpen(node) && beds.push(node) > slot;
  game.search.find(lair.node, lairEntry(game, lair).range, isEnough, isOpen);
  const bed = beds.at(-1) ?? lair.node;
  const creature = createUnit(game, NONE, game.rules.war.dwellers[lair.object][slot], 'creature', bed);
  creature.site = lair.node;
  creature.origin = bed;
  holdTask(creature, 'sleep');
  return creature.id;
}

export function loseCreature(game: Game, creature: Unit): void {
  const lair = lairAt(game, creature.site) as Lair;
  lair.creatures[lair.creatures.indexOf(creature.id)] = NONE;
  remove(game.state.units, creature.id);
  awaitRespawn(game, lair);
}

/** Each loss starts the wait anew, so that a lair does not refill during a fight. */
function awaitRespawn(game: Game, lair: Lair): void {
  lair.ticket = schedule(game, seconds(lairEntry(game, lair).respawnSeconds), Due.respawn, lair.node);
}

export function respawn(game: Game, lair: Lair): void {
  const slot = lair.creatures.indexOf(NONE);
  lair.creatures[slot] = spawn(game, lair, slot);
  lair.ticket = NO_TICKET;
  if (lair.creatures.includes(NONE)) awaitRespawn(game, lair);
  alertLair(game, lair);
}

/** The soldiers in the field and the workers at map work who are within a lair's range. Roads are safe. */
export function preyOf(game: Game, node: number): Unit[] {
  const { range } = lairEntry(game, lairAt(game, node) as Lair);
  const isExposed = ({ role, task }: Unit): boolean =>
    role === 'attacker' || role === 'defender' || (role === 'crew' && MAP_WORK.includes(task));
  return game.state.units.items.filter(
    (unit): unit is Unit =>
      unit !== null && isExposed(unit) && game.lattice.distance(node, nodeOf(game, unit)) <= range,
  );
}

export function alertLair(game: Game, lair: Lair): void {
  const sleepers = creaturesOf(game, lair).filter(({ task }) => task === 'sleep');
  if (sleepers.length === 0 || preyOf(game, lair.node).length === 0) return;
  for (const creature of sleepers) enlist(game, creature, 1);
}

/** Walks to its bed. False if it is there, or cannot get there. */
export function fallBack(game: Game, creature: Unit): boolean {
  const route = routeTo(game, creature, creature.origin);
  if (!route || route.length === 1) return false;
  move(game, creature, 'march', route);
  return true;
}

/** With nobody near, it goes to sleep and costs no more events. */
export function goToRest(game: Game, creature: Unit): void {
  if (fallBack(game, creature)) return;
  discharge(game, creature);
  creature.restsSince = game.state.time;
  holdTask(creature, 'sleep');
}
