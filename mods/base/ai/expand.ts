import { type BuildingInfo, type Feature, type SiteTerm, table, tribe } from 'waystead';
import type { Behaviour } from './behaviour';
import { CLAIMANT_IDS, ids, OUTPOSTS } from './roles';

const T = table('ai/expand');

/** Claims land with outposts, towards whatever the economy lacks. */
export const expand: Behaviour<null> = {
  name: 'Expand',
  wakesOn: ['finished'],
  start: () => null,

  run(turn, { indicators }) {
    const { game, survey, blockers } = turn;
    const posts = game.buildings({ types: ids(OUTPOSTS) });
    // One soldier holds the land, so the others can claim more.
    for (const { node, soldiersWanted } of posts) {
      if (soldiersWanted > T.GARRISON) game.command({ type: 'setGarrison', node, soldiers: T.GARRISON });
    }
    const unmanned = posts.filter((post) => post.soldiers === 0).length;
    const limit = Math.min(
      T.MAX_SITES + T.SITES_PER_OUTPOST * survey.outposts,
      survey.stock[tribe.soldier] ?? 0,
    );
    const type = OUTPOSTS.find(({ id }) => !blockers[id]);
    const lacks = Object.values(blockers).flatMap((blocker) => blocker?.lacks ?? []);
    const priority = lacks.length > 0 ? T.PRIORITY_IF_LACKING : T.PRIORITY;
    indicators.requests =
      type && unmanned < limit ? [{ building: type.id, priority, terms: termsFor(type, lacks) }] : [];
    return T.SLEEP_SECONDS;
  },
};

function termsFor({ territory }: BuildingInfo, lacks: (Feature | 'space')[]): SiteTerm[] {
  const terms: SiteTerm[] = [
    {
      feature: { land: 'free' },
      reach: territory,
      weight: T.LAND_WEIGHT,
      enough: territory ** 2 * 1.5,
      atLeast: T.LEAST_GAIN,
    },
    { feature: { buildings: CLAIMANT_IDS }, reach: T.SPACING, weight: 0, enough: 1, atMost: 0 },
  ];
  for (const feature of lacks) {
    if (feature === 'space') continue;
    terms.push({
      feature,
      reach: territory + T.LOOK_AHEAD,
      weight: T.LACK_WEIGHT,
      enough: T.LACK_ENOUGH,
      unclaimed: true,
    });
  }
  return terms;
}
