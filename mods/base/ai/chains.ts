import { type BuildingInfo, type GoodId, table, tribe } from 'waystead';
import { type Balance, spare } from './balance';
import { isBlocked, type Turn, WANTS } from './behaviour';
import { missingExpert, missingTool } from './crews';
import { FOODS, makersOf, RENEWERS, TYPES } from './roles';

const T = table('ai/manage-economy');
const MAKERS = Object.fromEntries(Object.keys(tribe.goods).map((good) => [good, makersOf([good])]));
const CIRCULAR = Object.fromEntries(
  TYPES.map(({ id }) => [id, `${WANTS[id]}it would have to supply itself`]),
);
const FOOD_RANKS = Object.fromEntries(TYPES.map((type) => [type.id, foodRank(type)]));

/** The type to build next, or what stands in the way. */
export type Link = BuildingInfo | string;

/** Follows goods back along their chains, to the first link that is short and that can be built. */
export class Chains {
  readonly #turn: Turn;
  readonly #balance: Balance;
  /** By type. While one is being worked out it holds a blocker, which ends a chain that runs in a circle. */
  readonly #links: Partial<Record<string, Link>> = {};

  constructor(turn: Turn, balance: Balance) {
    this.#turn = turn;
    this.#balance = balance;
  }

  /** For more of any of the goods. */
  forGoods(goods: GoodId[]): Link {
    let best: Link | undefined;
    let lowest = Infinity;
    for (const good of goods) {
      for (const maker of MAKERS[good]) {
        const link = this.forType(maker);
        const rank = typeof link === 'string' ? Infinity : this.#rank(maker, link, good);
        if (rank >= lowest && lowest !== Infinity) continue;
        best = link;
        lowest = rank;
      }
    }
    return best ?? `wants ${tribe.goods[goods[0]].name.toLowerCase()}: its tribe makes none`;
  }

  /** The type itself, or what it needs first. */
  forType(type: BuildingInfo): Link {
    const known = this.#links[type.id];
    if (known) return known;
    this.#links[type.id] = CIRCULAR[type.id];
    return (this.#links[type.id] = this.#workOut(type));
  }

  #workOut(type: BuildingInfo): Link {
    const { survey } = this.#turn;
    if (isBlocked(this.#turn, type.id)) return this.#around(type);
    if (type.upgradeOf !== null && !type.buildable && !survey.buildings[type.upgradeOf]) {
      return this.forType(tribe.buildings[type.upgradeOf]);
    }
    const crewLink = this.#forCrew(type);
    if (crewLink) return crewLink;
    for (const { goods, perMinute } of type.uses) {
      if (goods.includes(tribe.settler) || spare(this.#balance, survey, goods) >= perMinute * T.INPUT_COVER)
        continue;
      const link = this.forGoods(goods);
      // The first of its kind is worth having even on a share of what there is.
      const getsSome = !survey.buildings[type.id] && goods.some((good) => this.#balance.supply[good]);
      if (typeof link !== 'string' || !getsSome) return link;
    }
    return type;
  }

  #forCrew(type: BuildingInfo): Link | null {
    const { survey } = this.#turn;
    const { supply } = this.#balance;
    const lacking = missingTool(survey, type, supply) ?? missingExpert(survey, type);
    if (lacking === null) return null;
    const { name, junior } = tribe.goods[lacking];
    const waits = `${WANTS[type.id]}no ${name.toLowerCase()} to spare`;
    if (junior === null) return supply[lacking] ? waits : this.forGoods([lacking]);
    const workplaces = TYPES.filter((other) => other.crew.includes(junior) && !other.crew.includes(lacking));
    return workplaces.length === 0 || workplaces.some(({ id }) => survey.buildings[id])
      ? waits
      : this.forType(workplaces[0]);
  }

  /** Where a gatherer finds nothing, somebody may be able to plant it. */
  #around(type: BuildingInfo): Link {
    const { supply, demand } = this.#balance;
    const blocker = this.#turn.blockers[type.id];
    for (const { key, perMinute } of blocker && blocker.lacks !== 'space' ? type.gathers : []) {
      const renewer = RENEWERS.find((other) => other.renews[key]);
      if (renewer && (supply[key] ?? 0) < (demand[key] ?? 0) + perMinute) return this.forType(renewer);
    }
    return WANTS[type.id] + (blocker?.reason ?? 'the scenario does not allow it');
  }

  /** Lower is better: the rarest kind, so that no one source has to carry everything. */
  #rank(maker: BuildingInfo, link: BuildingInfo, good: GoodId): number {
    const standing = this.#turn.survey.buildings[maker.id] ?? 0;
    return standing + (FOODS.includes(good) ? FOOD_RANKS[link.id] : maker.uses.length / 2);
  }
}

/** Hunt, else forage, else work what a farm already yields, else build a farm. */
function foodRank({ gathers, uses }: BuildingInfo): number {
  if (gathers.some(({ tags }) => tags.includes('animal'))) return T.HUNT_RANK;
  if (gathers.some(({ feature }) => 'ground' in feature)) return T.NEW_FARM_RANK;
  return uses.length === 0 ? T.FORAGE_RANK : T.WORK_FARM_RANK;
}
