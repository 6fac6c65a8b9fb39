import { InputError } from '../../map/input-error';
import type { BuildingType, Rules, Tribe } from '../../mod/rule-types';
import { BUILDING_SIZES } from '../../mod/schema/building';
import { type JsonPath, valueAt } from '../../mod/json-file';
import { playerAt, visitNames } from '../../mod/scenario/check';
import type { Scenario } from '../../mod/scenario/find';
import { typesOf } from '../../mod/tribe-types';

export interface TribeChange {
  /**
   * To apply in this order, at paths inside the scenario. Undefined removes what is there. After them the scenario
   * loads and starts.
   */
  edits: { path: JsonPath; value: unknown }[];
  converted: { from: string; to: string; path: JsonPath }[];
  /** What the new tribe has no counterpart of. It is `removed` if the game could not start with it. */
  listed: { id: string; path: JsonPath; removed: boolean }[];
}

/** What a building is for, as words that tribes share, each with its weight. */
function rolesOf({ goods }: Rules, { entry, recipes, trains }: BuildingType): Map<string, number> {
  const roles = new Map<string, number>();
  const works = recipes.flatMap((recipe) => recipe.works);
  const mainRole = [
    entry.gate && 'gate',
    entry.shoots && 'tower',
    entry.size === 'wall' && 'wall',
    entry.storage && 'storage',
    entry.territory > 0 && 'outpost',
    trains.length > 0 && 'school',
    entry.housing > 0 && recipes.length === 0 && 'house',
  ].find(Boolean);
  if (mainRole) return roles.set(mainRole, 10);
  for (const { good } of recipes.flatMap(({ outputs }) => outputs)) {
    const { worker, id } = goods[good];
    roles.set(`makes ${worker?.soldier ? 'soldiers' : worker?.animal ? 'animals' : id}`, 3);
  }
  for (const { action, sought } of works) roles.set(`${action} ${sought}`, 2);
  return roles;
}

/** Of those that fit the same plot, the one that shares most of its role, and then is most like it in reach. */
function counterpartOf(
  rules: Rules,
  type: BuildingType,
  types: BuildingType[],
  isPlaced: boolean,
): BuildingType | undefined {
  if (types.includes(type)) return type;
  const roles = rolesOf(rules, type);
  const { size, territory, garrison, housing } = type.entry;
  const rank = BUILDING_SIZES.indexOf(size);
  const fits = ({ entry }: BuildingType): boolean =>
    !isPlaced ||
    ((size === 'mine' || size === 'wall'
      ? entry.size === size
      : BUILDING_SIZES.indexOf(entry.size) <= rank) &&
      entry.builtOn === type.entry.builtOn);
  const shared = (other: BuildingType): number =>
    [...rolesOf(rules, other)].reduce((sum, [role, weight]) => sum + (roles.has(role) ? weight : 0), 0);
  const gap = ({ entry }: BuildingType): number =>
    Math.abs(entry.territory - territory) +
    Math.abs(entry.garrison - garrison) +
    Math.abs(entry.housing - housing);
  return types
    .filter((other) => fits(other) && shared(other) > 0)
    .sort((a, b) => shared(b) - shared(a) || gap(a) - gap(b))
    .at(0);
}

/** The worker with the same job, or the soldier of the same rank. A ware stays what it is. */
function goodFor({ goods }: Rules, good: number, from: Tribe, to: Tribe): number | undefined {
  const rank = goods[from.soldier].standIns.indexOf(good);
  if (rank >= 0) return goods[to.soldier].standIns.slice(0, rank + 1).at(-1);
  const job = (['settler', 'carrier', 'builder', 'scout', 'packAnimal'] as const).find(
    (name) => from[name] === good,
  );
  if (job) return to[job] < 0 ? undefined : to[job];
  return goods[good].worker && !to.stock.some((amount) => amount.good === good) ? undefined : good;
}

/** Gives a player, from 1, another tribe, and converts by role all that the scenario's data says of its buildings and people. */
export function changeTribe(rules: Rules, scenario: Scenario, player: number, tribe: string): TribeChange {
  const [from, to] = [scenario.players[player - 1].tribe, tribe].map((id) =>
    rules.tribes.find(({ entry }) => entry.id === id),
  );
  if (!to) throw new InputError(scenario.place.file, `there is no tribe "${tribe}"`, scenario.place.line);
  const types = typesOf(rules, to);
  const change: TribeChange = {
    edits: [{ path: ['players', player - 1, 'tribe'], value: tribe }],
    converted: [],
    listed: [],
  };
  const removals: JsonPath[] = [];
  visitNames(scenario, ({ refers }, value, path) => {
    const id = String(value);
    const index = (refers === 'buildings' ? rules.buildingIndex : rules.goodIndex).get(id);
    if (!['buildings', 'goods', 'workers'].includes(refers ?? '') || index === undefined) return;
    if (playerAt(scenario, path) !== player) return;
    const isPlaced = path[0] === 'buildings';
    const next =
      refers === 'buildings'
        ? counterpartOf(rules, rules.buildings[index], types, isPlaced)?.entry.id
        : rules.goods[goodFor(rules, index, from ?? to, to) ?? -1]?.id;
    if (next === id) return;
    const isKey = valueAt(scenario, path) !== id;
    if (next === undefined) {
      const removed = isPlaced || path[0] === 'players';
      change.listed.push({ id, path, removed });
      if (removed) removals.push(isPlaced && refers === 'buildings' ? path.slice(0, 2) : path);
      return;
    }
    change.converted.push({ from: id, to: next, path });
    if (isKey) removals.push(path);
    change.edits.push(
      isKey ? { path: [...path.slice(0, -1), next], value: valueAt(scenario, path) } : { path, value: next },
    );
  });
  if (!to.entry.wagon && (scenario.players[player - 1].start ?? scenario.start) === 'nomad')
    change.edits.push({ path: ['players', player - 1, 'start'], value: 'headquarters' });
  // Last first, so that the indices of the others hold.
  change.edits.push(...removals.reverse().map((path) => ({ path, value: undefined })));
  return change;
}
