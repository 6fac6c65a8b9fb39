import { type BuildingInfo, type Feature, type SiteTerm, table, tribe } from 'waystead';
import { a, type Behaviour, cells, isBlocked, type Request, type Turn } from './behaviour';
import { CLAIMANT_IDS, entries, ids, makersOf, MATERIALS, OUTPOSTS, sourcesOf, TYPES, unique } from './roles';

const T = table('ai/expand');
const OUTPOST_IDS = ids(OUTPOSTS);
/** For each raw building material: the types that gather it. */
const RAW_SOURCES = unique(
  MATERIALS.flatMap(({ ware }) => [
    ware,
    ...sourcesOf(ware).flatMap(({ uses }) => uses.map(({ goods }) => goods[0])),
  ]),
)
  .map((ware) => makersOf([ware]).filter(({ gathers, buildable }) => buildable && gathers.length > 0))
  .filter((types) => types.length > 0);

/** Claims land with outposts, towards whatever the economy lacks. */
export const expand: Behaviour<{ clearedAt: number }> = {
  name: 'Expand',
  uses: 'soldiers',
  start: () => ({ clearedAt: 0 }),

  run(turn, { indicators, memory, units }) {
    const { game, survey, blockers, stance } = turn;
    const unfinished = OUTPOST_IDS.reduce((sum, id) => sum + (survey.unfinished[id] ?? 0), 0);
    const type = chooseOutpost(turn);
    indicators.desiredNumberOfUnits =
      type && T.MAX_SITES > 0 ? Math.ceil(T.MAX_SITES + T.SITES_PER_OUTPOST * survey.outposts) : unfinished;
    indicators.neededBuildings = [];
    indicators.obstacles = [];
    if (T.MAX_SITES === 0) return T.SLEEP_SECONDS;
    if (!type) {
      indicators.obstacles = [
        `wants more land: ${blockers[OUTPOST_IDS[0]]?.reason ?? 'it may build no outpost'}`,
      ];
      if (unfinished > 0 || game.time - memory.clearedAt < T.CLEARING_SECONDS) return T.SLEEP_SECONDS;
      memory.clearedAt = game.time;
      indicators.neededBuildings = clearBridgehead(turn);
      return T.SLEEP_SECONDS;
    }
    if (survey.unmanned > T.MOST_UNMANNED)
      indicators.obstacles = ['wants more land: outposts wait for soldiers'];
    if (survey.unmanned > T.MOST_UNMANNED || unfinished >= Math.max(1, units)) return T.SLEEP_SECONDS;

    const lacks = Object.values(blockers).flatMap((blocker) => blocker?.lacks ?? []);
    const row = lacks.length > 0 ? 'PRIORITY_IF_LACKING' : 'PRIORITY';
    const priority = T[row] + (stance === 'expand' ? 0 : T.OTHER_STANCE_CHANGE);
    indicators.neededBuildings.push({
      building: type.id,
      priority,
      terms: [...termsFor(type, lacks), ...towardMaterials(turn)],
      vital: lacks.length > 0,
      aim: lacks.length > 0 ? 'what its land lacks' : 'more land',
      cell: `ai/expand.${row}`,
    });
    turn.explain(() => ({
      summary: `wants ${a(type)} for more land`,
      cells: cells('ai/expand', row, 'MAX_SITES'),
    }));
    return T.SLEEP_SECONDS;
  },
};

/** The cheapest or, once materials are ample, the next: wider posts hold the same land with fewer soldiers. */
function chooseOutpost(turn: Turn): BuildingInfo | undefined {
  const { outposts, stock } = turn.survey;
  const choices = OUTPOSTS.filter(({ id }) => !isBlocked(turn, id));
  const wider = choices.at(1);
  const isAmple =
    wider?.buildable && entries(wider.cost).every(([ware]) => (stock[ware] ?? 0) >= T.AMPLE_STOCK);
  return isAmple && outposts >= T.OUTPOSTS_BEFORE_WIDE ? wider : choices.at(0);
}

/** The only plots from which more land can be had may be taken by its own workshops. The best one gives way. */
function clearBridgehead({ game, orders, explain }: Turn): Request[] {
  const post = OUTPOSTS.find(({ id, buildable }) => buildable && !orders.forbidden.includes(id));
  if (!post) return [];
  const types = ids(TYPES.filter(({ size, crew }) => size === post.size && crew.length > 0));
  const options = game
    .buildings({ types })
    .map(({ node, type }) => ({
      node,
      label: tribe.buildings[type].name,
      score: game.count({ land: 'free' }, node, post.territory),
    }))
    .sort((one, other) => other.score - one.score);
  const best = options.at(0);
  if (!best || best.score < T.LEAST_GAIN || game.command({ type: 'demolish', node: best.node }) !== null)
    return [];
  explain(() => ({
    summary: `tears down ${a({ name: best.label })} to make room for ${a(post)}`,
    node: best.node,
    options: options.slice(0, 6),
    cells: cells('ai/expand', 'LEAST_GAIN'),
  }));
  return [
    {
      building: post.id,
      priority: T.PRIORITY_IN_CLEARING,
      position: best.node,
      vital: true,
      aim: 'more land',
      cell: 'ai/expand.PRIORITY_IN_CLEARING',
    },
  ];
}

/** Outposts use up materials too, so a source of those has to be reached while some are left. */
function towardMaterials({ survey: { buildings }, blockers }: Turn): SiteTerm[] {
  return RAW_SOURCES.filter(
    (types) => types.every(({ id }) => !buildings[id]) && types.some(({ id }) => blockers[id]),
  )
    .flat()
    .map(({ gathers: [{ feature }] }) => ({
      feature,
      reach: T.MATERIAL_REACH,
      weight: T.MATERIAL_WEIGHT,
      enough: T.MATERIAL_ENOUGH,
      unclaimed: true,
      cell: 'ai/expand.MATERIAL_WEIGHT',
    }));
}

function termsFor({ territory }: BuildingInfo, lacks: (Feature | 'space')[]): SiteTerm[] {
  const plenty = territory ** 2 * T.PLENTY_OF_LAND;
  const sought = lacks.filter((lack) => lack !== 'space').slice(0, T.MOST_LACKS);
  return [
    {
      feature: { land: 'free' },
      reach: territory,
      weight: T.LAND_WEIGHT,
      enough: plenty,
      atLeast: T.LEAST_GAIN,
      cell: 'ai/expand.LAND_WEIGHT',
    },
    { feature: { buildings: CLAIMANT_IDS }, reach: T.SPACING, weight: 0, enough: 1, atMost: 0 },
    ...sought.map((feature) => ({
      feature,
      reach: territory + T.LOOK_AHEAD,
      weight: T.LACK_WEIGHT,
      enough: T.LACK_ENOUGH,
      unclaimed: true,
      cell: 'ai/expand.LACK_WEIGHT',
    })),
  ];
}
