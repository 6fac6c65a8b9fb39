import { z } from 'zod';
import { Counter } from '../ai/features';
import { listGarrisons } from '../ai/front';
import { chooseFrom } from '../ai/matrix-choice';
import type { Patches } from '../ai/patches';
import { buildingFilterSchema, featureSchema, reachSchema, siteQuerySchema } from '../ai/queries';
import { ringAround } from '../ai/ring';
import { findRoadFaults, planRoad, planShortcut } from '../ai/road-planning';
import { reportScouting } from '../ai/scouting-report';
import { findSites, type WeighedSite } from '../ai/site-search';
import { readWorthRules, type WorthRules } from '../ai/site-worth/worth-rules';
import { listBuildings, survey } from '../ai/survey';
import { findTownSites } from '../ai/town-sites';
import type { Table } from '../mod/content';
import { execute } from '../sim/commands/execute';
import type { Game } from '../sim/game';
import { listProspects } from '../sim/military/targets';
import type { Player } from '../sim/state';
import type * as api from './api';

type MethodName = Exclude<keyof api.Game, 'time' | 'report' | 'explain'>;

/** The engine's side of each method of a script's `game`. Arguments come from the script, and are checked. */
export type GameMethods = { [Name in MethodName]: (...values: unknown[]) => ReturnType<api.Game[Name]> };

const numberSchema = z.number();
const flagsSchema = z.array(z.unknown()).max(100);
const statesSchema = z.array(z.string().toUpperCase()).max(100);

export function gameMethods(
  game: Game,
  player: Player,
  patches: Patches,
  tables: Record<string, Table>,
  onSearch: (sites: WeighedSite[]) => void,
): GameMethods {
  const { lattice, rules } = game;
  const nodeSchema = z.int().min(0).lt(lattice.size);
  const node = (value: unknown): number => nodeSchema.parse(value);
  const reach = (value: unknown): number => reachSchema.parse(value);
  let worthRules: WorthRules | undefined;
  return {
    command: (command) => execute(game, player.index, command),
    survey: () => survey(game, player),
    buildings: (filter) => listBuildings(game, player, buildingFilterSchema.parse(filter)),
    findSite(value) {
      const query = siteQuerySchema.parse(value);
      const type = rules.buildingIndex.get(query.building);
      if (type === undefined) throw new Error(`there is no building "${query.building}"`);
      if (query.near) node(query.near.node);
      const sites = findSites(game, player, patches, rules.buildings[type], query);
      onSearch('lack' in sites ? [] : sites);
      return 'lack' in sites ? sites : { node: sites[0].node, score: sites[0].score, road: sites[0].road };
    },
    count: (feature, centre, steps) =>
      new Counter(game, player, featureSchema.parse(feature)).around(node(centre), reach(steps)),
    towardCentre(from, steps) {
      const centre = lattice.nodeAt(lattice.width >> 1, lattice.height >> 1);
      const isNearer = (a: number, b: number): number =>
        lattice.distance(b, centre) < lattice.distance(a, centre) ? b : a;
      return lattice.disc(node(from), reach(steps)).reduce(isNearer);
    },
    ring: (centre, radius) => ringAround(lattice, node(centre), reach(radius)),
    takeOrders() {
      const orders = player.agent?.orders ?? { switchedOff: [], requests: [], target: null };
      const forbidden = player.forbidden.map((type) => rules.buildings[type].entry.id);
      return { ...orders, requests: orders.requests.splice(0), forbidden };
    },
    targets: () => listProspects(game, player.index),
    garrisons: (focus) => listGarrisons(game, player, focus === null ? null : node(focus)),
    decide(value, states) {
      const path = String(value).toLowerCase();
      if (!Object.hasOwn(tables, path)) throw new Error(`there is no table "${path}.csv"`);
      return chooseFrom(
        path,
        tables[path],
        statesSchema.parse(states),
        player.agent?.dice ?? game.state.dice,
      );
    },
    scouting: () => reportScouting(game, player),
    townSites(leastSteps) {
      const dice = player.agent?.dice ?? game.state.dice;
      return findTownSites(
        game,
        player,
        (worthRules ??= readWorthRules(tables, rules.content)),
        dice,
        reach(leastSteps),
      );
    },
    roadFaults: (longestRoad) => findRoadFaults(game, player, reach(longestRoad)),
    planRoad: (flag, maxSteps) => planRoad(game, player, node(flag), reach(maxSteps)),
    planShortcut(flags, maxSteps, detour) {
      const [steps, factor] = [reach(maxSteps), numberSchema.parse(detour)];
      let path: number[] | null = null;
      for (const flag of flagsSchema.parse(flags))
        path ??= planShortcut(game, player, node(flag), steps, factor);
      return path;
    },
  };
}
