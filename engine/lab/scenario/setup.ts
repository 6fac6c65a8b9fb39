import { InputError } from '../../map/input-error';
import type { MapData } from '../../map/map-data';
import type { Content, Entry } from '../../mod/content';
import { scenarioOf } from '../../mod/scenario/find';
import type { ScenarioPlayer } from '../../mod/schema/scenario';
import { MAX_PLAYERS, type MatchSetup, type ScenarioSetup, type Seat } from '../match-types';

export interface ScenarioOptions extends Partial<Omit<ScenarioSetup, 'id'>> {
  seed?: number;
  /** The AI that takes the humans' seats. */
  standIn?: string;
}

export function scenarioSetup(
  content: Content,
  id: string,
  map: MapData,
  { seed = 1, standIn, difficulty = 'normal', ...options }: ScenarioOptions = {},
): MatchSetup {
  const scenario = scenarioOf(content, id);
  const { language } = options;
  if (language !== undefined && !Object.hasOwn(content.translations, language)) {
    const known = Object.keys(content.translations).join(', ') || 'none';
    throw new InputError(`lang/${language}.csv`, `no loaded mod has this translation; there are: ${known}`);
  }
  const seats = scenario.players.map((player, index): Seat => ({
    start: (player.slot ?? index + 1) - 1,
    tribe: player.tribe,
    ai: player.passive ? null : (player.ai ?? standIn ?? null),
    // A stand-in does its best, so that a harder game is harder for it too.
    level: player.level ?? (player.ai === undefined ? 'hard' : difficulty),
    team: player.team ?? MAX_PLAYERS + 1 + index,
    begins: player.start,
    orders: { forbid: forbiddenTo(content, player), switchOff: player.switchOff },
  }));
  const { start, router } = scenario;
  return { mapFile: scenario.map, map, seats, seed, start, router, scenario: { id, difficulty, ...options } };
}

function forbiddenTo(
  { tribes, buildings }: Content,
  { tribe, allowed, forbidden }: ScenarioPlayer,
): string[] {
  if (!allowed) return forbidden;
  const own = new Set(
    tribes.flatMap((entry) => (entry.id === tribe ? [entry.headquarters, ...entry.buildings] : [])),
  );
  const byId = new Map<string, Entry<'buildings'>>(buildings.map((entry) => [entry.id, entry]));
  for (const id of own) own.add(byId.get(id)?.upgrade?.to ?? id);
  return [...own].filter((id) => forbidden.includes(id) || !allowed.includes(id));
}
