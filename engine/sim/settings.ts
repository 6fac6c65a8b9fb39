import type { Content } from '../mod/content';
import { tableValues } from '../mod/tables/tables';
import { seconds } from './time';

const TRANSPORT = [
  'FLAG_CAPACITY',
  'STEP_SECONDS',
  'CLIMB_1',
  'CLIMB_2',
  'CLIMB_3',
  'CLIMB_4',
  'CLIMB_5',
  'DISPATCH_SECONDS',
  'DISPATCH_QUEUE',
  'TRAFFIC_REVIEW_SECONDS',
  'CONGESTION_QUEUE',
  'CONGESTION_LIMIT',
  'PAVING_SECONDS',
  'PAVING_PERCENT',
  'GRIDLOCK_SECONDS',
  'TURN_STEPS',
  'STRAY_STEPS',
  'CALL_SECONDS',
  'CALL_TURNS',
  'INFLUENCE_SECONDS',
  'INFLUENCE_FLAGS',
  'INFLUENCE_KEEP_PERCENT',
  'INFLUENCE_CAP',
  'NOTE_SECONDS',
  'NOTE_LIFE_SECONDS',
] as const;

const ECONOMY = [
  'BUILD_SECONDS',
  'WALL_BUILDERS',
  'TOOLS_KEPT',
  'RETRY_SECONDS',
  'PLOT_CHOICES',
  'PRODUCTIVITY_SECONDS',
  'BIRTH_SECONDS',
  'SETTLER_STOCK',
  'SOLDIER_SHARE',
  'BUILDING_VISION',
] as const;

const SCOUTING = [
  'SCOUT_VISION',
  'SCOUT_PACE',
  'MAX_SCOUTS',
  'TURN_SECONDS',
  'NOMAD_SCOUTS',
  'WAGON_VISION',
  'WAGON_PACE',
  'SETTLE_SECONDS',
  'SETTLE_CLEARANCE',
  'SETTLE_CLEARING',
  'HOME_VALUE',
  'HUT_VALUE',
  'OUTPOST_BONUS',
  'OUTPOST_REACH',
  'DETOUR_FACTOR',
  'LOCAL_CHOICES',
  'CLAIM_RADIUS',
  'FAR_STEPS',
  'VALUE_SLACK',
  'UNKNOWN_WEIGHT',
] as const;

const HUTS = [
  'WARES_CHANCE',
  'SOLDIER_CHANCE',
  'MAP_CHANCE',
  'AMBUSH_CHANCE',
  'OUTPOST_CHANCE',
  'WARES_FOUND',
  'MAP_RADIUS',
] as const;

const WAR = [
  'ATTACK_STEPS',
  'MARCH_STEPS',
  'MUSTER_SECONDS',
  'GIVE_UP_SECONDS',
  'HELP_STEPS',
  'HELP_PERCENT',
  'DEFENDERS_OUT',
  'MELEE_PLACES',
  'SIGHT_STEPS',
  'TURN_SECONDS',
  'LUCK_PERCENT',
  'HEAL_SECONDS',
] as const;

/** The numbers of the game, from the tables in a mod's `rules` folder. */
export interface Settings {
  transport: Record<(typeof TRANSPORT)[number], number>;
  economy: Record<(typeof ECONOMY)[number], number>;
  scouting: Record<(typeof SCOUTING)[number], number>;
  huts: Record<(typeof HUTS)[number], number>;
  war: Record<(typeof WAR)[number], number>;
  /** The ticks of one step, by its rise from 0 to 5. */
  stepTicks: number[];
}

export function readSettings(content: Content): Settings {
  const transport = tableValues(content, 'rules/transport', TRANSPORT);
  const { STEP_SECONDS, CLIMB_1, CLIMB_2, CLIMB_3, CLIMB_4, CLIMB_5 } = transport;
  return {
    transport,
    economy: tableValues(content, 'rules/economy', ECONOMY),
    scouting: tableValues(content, 'rules/scouting', SCOUTING),
    huts: tableValues(content, 'rules/huts', HUTS),
    war: tableValues(content, 'rules/war', WAR),
    stepTicks: [1, CLIMB_1, CLIMB_2, CLIMB_3, CLIMB_4, CLIMB_5].map((factor) =>
      seconds(STEP_SECONDS * factor),
    ),
  };
}
