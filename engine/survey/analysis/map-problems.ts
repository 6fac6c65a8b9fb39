import { SPACE_REACH } from '../../map/build-space';
import { resourceFits } from '../../map/edit/placement';
import { NONE } from '../../map/lattice';
import { grouped } from '../../util/collections';
import { counted, listed } from '../../util/words';
import { maskOf, nodesWhere, regionsOf } from '../fields/flood';
import type { Fix, Problem } from './report';
import { levelling } from './start-problems';
import type { Start, Survey } from './survey';
import type { Waterways } from './waterways';

/** Past this many patches of stray ore, the rest are listed as one. */
const MOST_PATCHES = 5;

const BY_SEA = { ships: true, ferries: false };

export function cutOffProblems(survey: Survey, waterways: Waterways): Problem[] {
  const { map, profile } = survey;
  const [main, ...others] = waterways.groups(profile);
  if (others.length === 0) return [];
  const isJoinedBy = (harbours: number[]): boolean =>
    waterways.groups({ ...profile, ships: true }, harbours).length === 1;
  const names = (group: Start[]): string => listed(group.map(({ slot }) => slot));
  const groups = [main, ...others].map(names).join(' apart from ');
  const common = { kind: 'cut-off', severity: 'warning', ...others[0][0] } as const;
  if (!profile.ships && waterways.groups(BY_SEA).length === 1) {
    const message = `Only ships join these players, and ${profile.name} has none: ${groups}. They cannot meet.`;
    return [{ ...common, message }];
  }
  const add = profile.ships ? waterways.planHarbours().filter((node) => !map.harbours.includes(node)) : [];
  const fix: Fix = { kind: 'harbours', label: 'Add harbour sites', add, remove: [] };
  const means = ['land', ...(profile.ships ? ['harbours'] : []), ...(profile.ferries ? ['ferries'] : [])];
  const ways = means.length > 1 ? `Neither ${means.join(' nor ')} join` : 'No land joins';
  return [
    {
      ...common,
      message: `${ways} these players in ${profile.name}: ${groups}.`,
      fix: add.length > 0 && isJoinedBy([...map.harbours, ...add]) ? fix : undefined,
    },
  ];
}

export function harbourProblems(survey: Survey, waterways: Waterways): Problem[] {
  return survey.map.harbours.flatMap((node): Problem[] => {
    const common = { kind: 'bad-harbour', severity: 'warning', node } as const;
    if (waterways.seasAt(node).length === 0) {
      const fix: Fix = { kind: 'harbours', label: 'Remove the site', add: [], remove: [node] };
      return [{ ...common, message: 'A harbour site has no open water beside it.', fix }];
    }
    if (waterways.hasRoomForHarbour(node)) return [];
    const message = `A harbour site has no room for the building in ${survey.profile.name}.`;
    const isGood = (near: number): boolean =>
      waterways.hasRoomForHarbour(near) && waterways.seasAt(near).length > 0;
    const better = survey.lattice.disc(node, SPACE_REACH).find(isGood);
    const fix: Fix | undefined =
      better === undefined
        ? levelling(survey, node, SPACE_REACH)
        : { kind: 'harbours', label: 'Move the site', add: [better], remove: [node] };
    return [{ ...common, message, fix }];
  });
}

export function strayOreProblems(survey: Survey): Problem[] {
  const { map, palette, lattice } = survey;
  const isStray = (node: number): boolean => {
    const resource = map.resources[node];
    if (resource === NONE || palette.resources[resource].ground !== 'mountain') return false;
    const isMountain = (triangle: number): boolean =>
      palette.terrains[map.terrains[triangle]].class === 'mineable';
    // Mines reach under snow and into their foot, so only ore with no mountain in reach is lost.
    const isNearMountain = (near: number): boolean => lattice.trianglesAround(near).some(isMountain);
    return !resourceFits(survey, node, resource) && !lattice.disc(node, 1).some(isNearMountain);
  };
  const stray = maskOf(lattice, isStray);
  const regions = regionsOf(lattice, stray);
  const patches = grouped(
    nodesWhere(lattice, (one) => stray[one] === 1),
    (node) => regions[node],
  ).sort((one, other) => other.length - one.length);
  const rest = patches.splice(MOST_PATCHES);
  const problem = (nodes: number[], where: string): Problem => ({
    kind: 'stray-ore',
    severity: 'warning',
    node: nodes[0],
    message: `Ore lies off the mountain, where no mine reaches it: ${counted(nodes.length, 'node')}${where}.`,
    fix: { kind: 'resource', label: 'Remove the ore', nodes, resource: NONE, amount: 0 },
  });
  return [
    ...patches.map((nodes) => problem(nodes, '')),
    ...(rest.length > 0 ? [problem(rest.flat(), ' here and in smaller patches')] : []),
  ];
}
