import { NONE } from '../../map/lattice';
import type { BuildingType } from '../../mod/rule-types';
import type { Scenario } from '../../mod/scenario/find';
import type { Level } from '../../mod/schema/game-options';
import { EVENT_PLACE, type ScenarioPlace } from '../../mod/schema/scenario-fields';
import type { Game } from '../../sim/game';
import type { Cue, ScenarioState } from '../../sim/scenario-state';
import type { Player } from '../../sim/state';
import type { Sequence, Trigger } from './plot';

/** Of cues and of firings. */
export const MAX_KEPT = 200;

/** A trigger or script asked for something that does not exist. What merely cannot be done now is refused instead. */
export class Misuse extends Error {}

export interface Area {
  node: number;
  radius: number;
}

type Unstamped<Kind> = Kind extends Cue ? Omit<Kind, 'number' | 'time'> : never;

/** Ids are the users', and "constructor" is one. */
export const own = <Value>(record: Record<string, Value>, key: string): Value | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

export function known<Value>(found: Value | undefined, kind: string, id: unknown): Value {
  if (found === undefined) throw new Misuse(`there is no ${kind} ${JSON.stringify(id)}`);
  return found;
}

/** A game as its scenario sees it: players by number, and places and things by name. */
export class Stage {
  readonly state: ScenarioState;
  /** Those of the data and of the script, in the order of their ids. */
  triggers = new Map<string, Trigger>();
  sequences = new Map<string, Sequence>();
  /** Where the event of the running trigger happened. */
  eventNode = NONE;
  /** While steps are skipped, nothing is shown. */
  isMuted = false;

  constructor(
    readonly game: Game,
    readonly scenario: Scenario,
    readonly difficulty: Level,
  ) {
    if (!game.state.scenario) throw new Error('the game has no scenario');
    this.state = game.state.scenario;
  }

  player(number: number): Player {
    return known(this.game.state.players[number - 1], 'player', number);
  }

  good(id: string): number {
    return known(this.game.rules.goodIndex.get(id), 'ware or worker', id);
  }

  building(id: string): BuildingType {
    return this.game.rules.buildings[known(this.game.rules.buildingIndex.get(id), 'building', id)];
  }

  index(section: 'terrains' | 'objects' | 'resources' | 'sounds', id: string): number {
    const index = this.game.rules.content[section].findIndex((entry) => entry.id === id);
    return known(index < 0 ? undefined : index, section.slice(0, -1), id);
  }

  part<Part extends 'messages' | 'objectives' | 'speakers' | 'regions'>(
    part: Part,
    id: string,
  ): Scenario[Part][string] {
    return known(own<unknown>(this.scenario[part], id), part.slice(0, -1), id) as Scenario[Part][string];
  }

  node(place: ScenarioPlace): number {
    if (place === EVENT_PLACE) {
      if (this.eventNode === NONE)
        throw new Misuse(`"${EVENT_PLACE}" needs a trigger whose event has a place`);
      return this.eventNode;
    }
    if (typeof place === 'string') return this.node(this.part('regions', place).at);
    if (!Array.isArray(place)) return this.player(place.home).start;
    const { lattice } = this.game;
    if (place[0] >= lattice.width || place[1] >= lattice.height)
      throw new Misuse(`[${place.join(', ')}] is off the map`);
    return lattice.nodeAt(...place);
  }

  area(place: ScenarioPlace, radius?: number): Area {
    const region = typeof place === 'string' ? own(this.scenario.regions, place) : undefined;
    return { node: this.node(place), radius: radius ?? region?.radius ?? 0 };
  }

  /** Nearest first. */
  nodes(place: ScenarioPlace, radius?: number): number[] {
    const area = this.area(place, radius);
    return this.game.lattice.disc(area.node, area.radius);
  }

  /** Whether a node lies in an area, or with none, anywhere. */
  insideTest({ in: place, radius }: { in?: ScenarioPlace; radius?: number }): (node: number) => boolean {
    if (place === undefined) return () => true;
    const area = this.area(place, radius);
    return (node) => this.game.lattice.distance(node, area.node) <= area.radius;
  }

  cue(cue: Unstamped<Cue>): void {
    const { cues } = this.state;
    if (this.isMuted) return;
    const number = (cues.at(-1)?.number ?? 0) + 1;
    if (cues.push({ number, time: this.game.state.time, ...cue }) > MAX_KEPT) cues.shift();
  }
}
