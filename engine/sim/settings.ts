import type { Content } from '../mod/content';
import { tableValues } from '../mod/tables';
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
  'TRAFFIC_REVIEW_SECONDS',
  'CONGESTION_QUEUE',
  'PAVING_SECONDS',
  'PAVING_PERCENT',
  'GRIDLOCK_SECONDS',
  'TURN_STEPS',
  'STRAY_STEPS',
] as const;

const ECONOMY = [
  'BUILD_SECONDS',
  'RETRY_SECONDS',
  'PLOT_CHOICES',
  'PRODUCTIVITY_SECONDS',
  'BIRTH_SECONDS',
  'SETTLER_STOCK',
  'SOLDIER_SHARE',
  'BUILDING_VISION',
] as const;

/** The numbers of the game, from the tables in a mod's `rules` folder. */
export interface Settings {
  transport: Record<(typeof TRANSPORT)[number], number>;
  economy: Record<(typeof ECONOMY)[number], number>;
  /** The ticks of one step, by its rise from 0 to 5. */
  stepTicks: number[];
}

export function readSettings(content: Content): Settings {
  const transport = tableValues(content, 'rules/transport', TRANSPORT);
  const { STEP_SECONDS, CLIMB_1, CLIMB_2, CLIMB_3, CLIMB_4, CLIMB_5 } = transport;
  return {
    transport,
    economy: tableValues(content, 'rules/economy', ECONOMY),
    stepTicks: [1, CLIMB_1, CLIMB_2, CLIMB_3, CLIMB_4, CLIMB_5].map((factor) =>
      seconds(STEP_SECONDS * factor),
    ),
  };
}
