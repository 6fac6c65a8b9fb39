import { viewOfMap } from '../../ai/site-worth/map-view';
import { SiteWorth } from '../../ai/site-worth/site-worth';
import { readWorthRules } from '../../ai/site-worth/worth-rules';
import { Footing, Space, spaceAt } from '../../map/build-space';
import { resourceFits } from '../../map/edit/placement';
import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import { meanOf } from '../../util/numbers';
import { indexFor, type Measure, type SurveyContent } from '../content';
import { flood, meetings } from '../fields/flood';
import type { Reach } from './reach';
import type { Start, Survey } from './survey';

/** Site worth jumps from plot to plot, so a start gets the mean of its surroundings. */
const WORTH_RADIUS = 4;

const ROOM: Partial<Record<Space, number>> = { [Space.small]: 0.4, [Space.medium]: 0.7, [Space.large]: 1 };

/** By start. Infinity for an enemy whom no land way leads to. */
export function measure(survey: Survey, reaches: Reach[], { counts }: Measure): number[] {
  if (counts === 'worth') return worths(survey);
  if (counts === 'enemy') return enemyDistances(survey);
  const amountAt = counterFor(survey, counts);
  return reaches.map(({ nodes, shares }) =>
    nodes.reduce((sum, node, at) => (shares[at] > 0 ? sum + shares[at] * amountAt(node) : sum), 0),
  );
}

/** By object: how often it can be worked before it loses the tag. A large rock gives several stones. */
export function yieldsOf({ objects }: SurveyContent, tag: string): number[] {
  const tagged = new Map(objects.filter(({ tags }) => tags.includes(tag)).map((one) => [one.id, one]));
  return objects.map(({ id }) => {
    const stages = new Set(tagged.has(id) ? [id] : []);
    for (const stage of stages) {
      const next = Object.values(tagged.get(stage)!.on).find((other) => other !== null && tagged.has(other));
      if (next) stages.add(next);
    }
    return stages.size;
  });
}

/** What can be had of a resource on a node. */
export function depositAt(survey: Survey, resource: number, node: number): number {
  const { resources, amounts } = survey.deposits;
  return resources[node] === resource && resourceFits(survey, node, resource) ? amounts[node] : 0;
}

function counterFor(
  survey: Survey,
  counts: Exclude<Measure['counts'], 'worth' | 'enemy'>,
): (node: number) => number {
  const { map, palette, profile, ground, cleared } = survey;
  if (counts === 'room') {
    // Land that has to be cleared first counts half.
    return (node) =>
      ground.footings[node] === Footing.building
        ? ((ROOM[spaceAt(ground, node)] ?? 0) + (ROOM[spaceAt(cleared, node)] ?? 0)) / 2
        : 0;
  }
  if ('tag' in counts) {
    const yields = yieldsOf(palette, counts.tag);
    return (node) => (map.objects[node] === NONE ? 0 : yields[map.objects[node]]);
  }
  const resource = indexFor(palette, 'resources', counts.resource, profile);
  return (node) => depositAt(survey, resource, node);
}

function worths({ map, palette, lattice, starts }: Survey): number[] {
  const worth = new SiteWorth(viewOfMap(map, palette), readWorthRules(palette.tables, palette));
  return starts.map(({ node }) =>
    meanOf(lattice.disc(node, WORTH_RADIUS).map((near) => worth.worthAt(near))),
  );
}

/** Allies are those who share a team in every line-up that the map suggests. */
function areAllies({ info: { teams } }: MapData, one: Start, other: Start): boolean {
  const holdsBoth = (team: number[]): boolean => team.includes(one.slot - 1) && team.includes(other.slot - 1);
  return teams.length > 0 && teams.every((lineUp) => lineUp.some(holdsBoth));
}

function enemyDistances(survey: Survey): number[] {
  const { map, lattice, passable, starts } = survey;
  const rivals = rivalDistances(survey);
  // Allies have the same enemies, so one flood serves their whole team.
  const byTeam = new Map<Start, Int32Array>();
  return starts.map((start, at) => {
    const team = starts.filter((other) => areAllies(map, start, other));
    if (team.length < 2) return rivals[at];
    const enemies = starts.filter((other) => !team.includes(other)).map(({ node }) => node);
    if (!byTeam.has(team[0])) {
      const open = passable.slice();
      for (const { node } of team) open[node] = 1;
      byTeam.set(team[0], flood(lattice, enemies, open).steps);
    }
    const steps = byTeam.get(team[0])![start.node];
    return steps === NONE ? Infinity : steps;
  });
}

/** To the nearest other start, in one flood for all. */
function rivalDistances({ lattice, passable, starts }: Survey): number[] {
  const nodes = starts.map(({ node }) => node);
  const nearest = new Map(nodes.map((node, at) => [node, nodes.indexOf(node) === at ? Infinity : 0]));
  meetings(lattice, flood(lattice, nodes, passable), (start, _, steps) =>
    nearest.set(start, Math.min(nearest.get(start)!, steps)),
  );
  return nodes.map((node) => nearest.get(node)!);
}
