import { NONE } from '../map/lattice';
import type { BuildingType, Recipe, Rules, Work } from './rule-types';

/** What a building does in a minute at full pace, with its recipes running in turn. */
export interface Flows {
  makes: Map<number, number>;
  uses: { goods: number[]; perMinute: number }[];
  works: { work: Work; perMinute: number }[];
}

/** A worker's way out and back, as a share of the reach each way. */
const MEAN_WAY = 0.65;

export function flowsOf({ recipes }: BuildingType, stepSeconds: number): Flows {
  const round = recipes.reduce((sum, recipe) => sum + durationOf(recipe, stepSeconds), 0);
  const pace = 60 / Math.max(round, 1);
  const makes = new Map<number, number>();
  const uses = new Map<string, Flows['uses'][number]>();
  for (const { outputs, needs } of recipes) {
    for (const { good, count } of outputs) makes.set(good, (makes.get(good) ?? 0) + count * pace);
    for (const { goods, count } of needs) {
      uses.set(goods.join(), { goods, perMinute: (uses.get(goods.join())?.perMinute ?? 0) + count * pace });
    }
  }
  const works = recipes.flatMap((recipe) => recipe.works).map((work) => ({ work, perMinute: pace }));
  return { makes, uses: [...uses.values()], works };
}

export function durationOf({ steps }: Recipe, stepSeconds: number): number {
  return steps.reduce((sum, step) => {
    if (step.kind === 'wait') return sum + step.seconds;
    if (step.kind !== 'work') return sum;
    const { seconds, walk, reach } = step.work;
    return sum + seconds + (walk ? 2 * (1 + reach * MEAN_WAY) * stepSeconds : 0);
  }, 0);
}

/** An object, and all that it turns into by itself. */
export function stagesFrom({ objects }: Rules, first: number): number[] {
  const stages: number[] = [];
  for (let stage = first; stage !== NONE && !stages.includes(stage); stage = objects[stage].becomes)
    stages.push(stage);
  return stages;
}

/** Whether some map work leaves behind what other map work looks for. */
export function renews(rules: Rules, work: Work, other: Work): boolean {
  if (work.action === 'restock') return other.action === 'take' && other.resource === work.resource;
  if (work.action === 'terrain') return other.find === 'ground' && other.matches[work.value] === 1;
  if (work.action === 'take' || other.find !== 'object' || work.sought === other.sought) return false;
  return work.objects.some((object) => stagesFrom(rules, object).some((stage) => other.matches[stage] === 1));
}
