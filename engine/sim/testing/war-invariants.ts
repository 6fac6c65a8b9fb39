import { NONE } from '../../map/lattice';
import { NO_TICKET } from '../events';
import { type Game, isWall } from '../game';
import { healthOf } from '../military/fighters';
import { all } from '../store';

export function warFaults(game: Game): string[] {
  const { units, buildings, flags, fighters, lairs, players, owners } = game.state;
  const faults: string[] = [];
  const awake = all(units).filter(
    ({ role, task }) =>
      role === 'attacker' || role === 'defender' || (role === 'creature' && task !== 'sleep'),
  );
  if (awake.map(({ id }) => id).join() !== fighters.toSorted((a, b) => a - b).join())
    faults.push('the list of fighters is wrong');
  if (awake.some(({ ticket }) => ticket === NO_TICKET)) faults.push('a fighter has no next turn');
  if (all(units).some((unit) => healthOf(game, unit) <= 0)) faults.push('somebody has outlived their health');
  for (const { node, creatures } of lairs) {
    if (creatures.some((id) => id !== NONE && units.items[id]?.site !== node))
      faults.push(`the lair on ${node} lists a stranger`);
  }
  for (const building of all(buildings)) {
    const { id, owner, node, soldiers } = building;
    const flag = flags.items[building.flag];
    if (flag?.owner !== owner || (flag.building === id) === isWall(game, building))
      faults.push(`building ${id} has the wrong flag`);
    if (soldiers.some((soldier) => units.items[soldier]?.home !== id))
      faults.push(`building ${id} lists a stranger`);
    if (building.claims && owners[node] !== owner) faults.push(`building ${id} stands on foreign land`);
  }
  for (const { index, defeated, land } of players) {
    const owns = [...all(units), ...all(buildings), ...all(flags)].some(({ owner }) => owner === index);
    if (defeated && (owns || land > 0)) faults.push(`player ${index} is defeated, but not gone`);
  }
  return faults;
}
