import { planRoad } from '../../ai/road-planning';
import { NONE, SOUTH_EAST } from '../../map/lattice';
import { renews } from '../../mod/flows';
import type { BuildingType, Work } from '../../mod/rule-types';
import { suitsWork } from '../economy/map-targets';
import { type Game, isFinished, tribeOf, typeOf } from '../game';
import { buildingRefusal, flagRefusal, footprint } from '../land/placement';
import type { Building, Player } from '../state';
import { get } from '../store';
import type { Spot, TinyWorld } from './tiny-world';

const MAX_SITES = 4;
const MAX_ROAD = 16;
const PLENTY = 24;

const worksOf = (type: BuildingType): Work[] => type.recipes.flatMap((recipe) => recipe.works);
const outputsOf = (type: BuildingType): number[] =>
  type.recipes.flatMap(({ outputs }) => outputs.map(({ good }) => good));

/** Builds and upgrades one of everything that the first player's tribe has, knowing nothing but the tribe's data. */
export class ThoroughPlayer {
  /** With those that only upgrades lead to. */
  readonly #types: BuildingType[];
  readonly #queue: BuildingType[];
  readonly #proven = new Set<BuildingType>();
  readonly #game: Game;
  readonly #player: Player;

  /** It claims land with an outpost at each of the given spots. */
  constructor(
    private readonly world: TinyWorld,
    outposts: readonly Spot[],
  ) {
    this.#game = world.game;
    this.#player = world.game.state.players[0];
    const { buildings } = this.#game.rules;
    const buildable = tribeOf(this.#game, 0)
      .buildings.map((index) => buildings[index])
      .filter(({ entry }) => entry.size !== 'wall');
    const types = new Set(buildable);
    for (const { upgrade } of types) if (upgrade) types.add(buildings[upgrade.to]);
    this.#types = [...types];
    const suppliers = this.#suppliersOfBuilders(buildable);
    const gatherers = suppliers.filter((type) => worksOf(type).length > 0 && type.holds.length === 0);
    this.#queue = [...suppliers, ...gatherers, ...buildable.filter((type) => !suppliers.includes(type))];
    const outpost = buildable.filter(({ entry }) => entry.territory > 0)[0];
    for (const spot of outposts) world.build(outpost.entry.id, spot);
  }

  /** The ids of the goods that it has yet to make, and of the buildings that have yet to stand and produce. */
  get outstanding(): string[] {
    const { goods } = this.#game.rules;
    const ranks = goods[tribeOf(this.#game, 0).soldier].standIns;
    const unmade = [...new Set([...this.#types.flatMap(outputsOf), ...ranks])].filter(
      (good) => this.#player.ledger.made[good] === 0,
    );
    const unproven = this.#types.filter((type) => !this.#proven.has(type));
    return [...unmade.map((good) => goods[good].id), ...unproven.map(({ entry }) => entry.id)];
  }

  takeTurn(): void {
    const buildings = this.#buildings();
    for (const building of buildings.filter(isFinished)) this.#review(building);
    if (buildings.filter((building) => !isFinished(building)).length < MAX_SITES) {
      const next = this.#queue.findIndex((type) => this.#build(type));
      if (next >= 0) this.#queue.splice(next, 1);
    }
    for (const { id, index, targetStock } of this.#game.rules.goods) {
      const count = this.#player.ledger.made[index] === 0 ? 10_000 : targetStock;
      if (count !== this.#player.targetStocks[index])
        this.world.command({ type: 'setTargetStock', good: id, count });
    }
  }

  #buildings(): Building[] {
    return this.#player.buildings.map((id) => get(this.#game.state.buildings, id));
  }

  /** Those that make building materials, and all that they depend on, short of mines. */
  #suppliersOfBuilders(types: BuildingType[]): BuildingType[] {
    const wanted = new Set(types.flatMap(({ cost }) => cost.map(({ good }) => good)));
    const suppliers = new Set<BuildingType>();
    for (const good of wanted) {
      for (const type of types.filter(
        (other) => other.entry.size !== 'mine' && outputsOf(other).includes(good),
      )) {
        suppliers.add(type);
        for (const input of type.holds) wanted.add(input.good);
        for (const other of types) if (this.#renews(other, type)) suppliers.add(other);
      }
    }
    return [...suppliers];
  }

  #renews(type: BuildingType, other: BuildingType): boolean {
    return worksOf(type).some((work) =>
      worksOf(other).some((theirs) => renews(this.#game.rules, work, theirs)),
    );
  }

  #review(building: Building): void {
    const type = typeOf(this.#game, building);
    if (type.produces && building.producedAt === NONE) return;
    this.#proven.add(type);
    const next = type.upgrade && this.#game.rules.buildings[type.upgrade.to];
    if (!next || this.#proven.has(next) || this.#buildings().some((other) => other.type === next.index))
      return;
    const hasSeniors = next.crew.every(
      (post) =>
        this.#game.rules.goods[post].cost.length > 0 ||
        building.crew.some((id) => id !== NONE && get(this.#game.state.units, id).good === post),
    );
    if (hasSeniors) this.world.command({ type: 'upgrade', node: building.node });
  }

  #build(type: BuildingType): boolean {
    const game = this.#game;
    const { lattice } = game;
    const others = this.#buildings();
    const sites = Array.from({ length: lattice.size }, (_, node) => node)
      .filter((node) => !buildingRefusal(game, 0, type, node))
      .map((node) => ({ node, worth: this.#worth(type, node, others) }))
      .filter(({ worth }) => worth > -Infinity)
      .sort((a, b) => b.worth - a.worth);
    for (const { node } of sites) {
      const path = planRoad(
        game,
        this.#player,
        lattice.neighbour(node, SOUTH_EAST),
        MAX_ROAD,
        footprint(game, type, node),
      );
      if (!path) continue;
      this.world.command({ type: 'build', building: type.entry.id, node });
      if (path.length > 0) this.world.command({ type: 'buildRoad', path });
      for (const step of path)
        if (!flagRefusal(game, 0, step)) this.world.command({ type: 'placeFlag', node: step });
      return true;
    }
    return false;
  }

  /** Near home, with plenty to work on, beside those whom it plants for, and off the land of those who plant. */
  #worth(type: BuildingType, node: number, others: Building[]): number {
    const game = this.#game;
    const { lattice } = game;
    let worth = -lattice.distance(node, this.#player.start);
    for (const work of worksOf(type)) {
      if (worksOf(type).some((own) => renews(game.rules, own, work))) continue;
      const finds = lattice.disc(node, Math.min(work.reach, 5)).filter((near) => suitsWork(game, work, near));
      if (finds.length === 0) return -Infinity;
      worth += Math.min(finds.length, PLENTY);
    }
    for (const other of others) {
      const otherType = typeOf(game, other);
      const steps = lattice.distance(node, other.node);
      if (otherType !== type && this.#renews(type, otherType) && steps <= 5) worth += 10;
      if (steps <= 3 && worksOf(otherType).some((work) => work.find === 'ground')) worth -= 10;
    }
    return worth;
  }
}
