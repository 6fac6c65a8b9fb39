import { NONE } from '../../map/lattice';
import { type Game, typeOf } from '../game';
import type { Building } from '../state';
import { get } from '../store';
import { sendHome } from '../transport/travel';

/**
 * Seniors only come of experience, so one who fills a junior's post leaves it once a higher one is open.
 * Call between recipes. True if somebody left.
 */
export function releaseSenior(game: Game, building: Building): boolean {
  const posts = typeOf(game, building).crew;
  for (let post = 0; post < building.crew.length; post++) {
    if (building.crew[post] === NONE) continue;
    const worker = get(game.state.units, building.crew[post]);
    if (worker.good === posts[post] || worker.task !== 'inside') continue;
    const grades = game.rules.goods[posts[post]].standIns;
    const higher = grades.slice(1, grades.indexOf(worker.good) + 1);
    if (!higher.some((grade) => isSought(game, building.owner, grade))) continue;
    building.crew[post] = NONE;
    sendHome(game, worker);
    return true;
  }
  return false;
}

/** Whether more posts wait for a grade than there are workers on their way to a warehouse to take them. */
function isSought({ state, rules }: Game, owner: number, grade: number): boolean {
  const { cost, standIns } = rules.goods[grade];
  const open = state.players[owner].lacking[grade];
  if (open === 0 || cost.length > 0) return false;
  const coming = state.units.items.filter(
    (unit) => unit?.owner === owner && unit.role === 'stock' && standIns.includes(unit.good),
  );
  return coming.length < open;
}
