import type { Content } from '../../mod/content';
import { minutes } from '../../sim/time';
import type { MatchSetup } from '../match-types';
import { type Variant, withVariant } from '../tuning/cells';
import type { Outcome } from './outcome';
import type { Fixture, Plan } from './plan';
import type { World } from './sources';

/** A game for a worker to play. */
export interface Task extends Fixture {
  variant?: Variant;
}

/** Plays in any order, and gives the outcomes in that of the tasks. */
export type PlayTasks = (tasks: Task[]) => Promise<Outcome[]>;

/** `worlds` has one for each version. `end` is in ticks. */
export function setUpTask(
  plan: Plan,
  worlds: World[],
  { map, version, seats, seed, variant }: Task,
): { content: Content; setup: MatchSetup; end: number } {
  const { content, maps } = worlds[version];
  const { start, router } = plan;
  return {
    content: variant ? withVariant(content, variant) : content,
    setup: { mapFile: plan.maps[map].name, map: maps[map], seats, seed, start, router },
    end: minutes(plan.minutes),
  };
}
