import { meanOf, sumOf } from '../../util/numbers';

/** How often an interval may miss, or a verdict be wrong. */
export const ERROR_RATE = 0.05;
/** With fewer, one odd game can pass for a pattern. */
export const LEAST_SAMPLES = 8;
/** A smaller group says too little of its own spread. */
const LEAST_IN_GROUP = 4;
const NORMAL_QUANTILE = 1.959964;

export type Interval = [low: number, high: number];

export interface Estimate {
  mean: number;
  interval: Interval;
}

export const rounded = (value: number, digits = 4): number => Number(value.toFixed(digits));

/** Wilson's 95% interval for a share of independent trials. It also holds at 0% and 100%. */
export function shareInterval(share: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const pull = NORMAL_QUANTILE ** 2 / trials;
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4);
  const end = (side: number): number => Math.abs(rounded((share + pull / 2 + side * reach) / (1 + pull)));
  return [end(-1), end(1)];
}

/** The mean of two or more independent values, with Student's interval. */
export const estimateMean = (values: number[], errorRate = ERROR_RATE): Estimate =>
  estimateAcross([values], errorRate);

/**
 * The same for values in groups whose sizes were planned, such as the games of each tribe. How the groups differ is no
 * chance, and so does not widen the interval (Welch and Satterthwaite's).
 */
export function estimateAcross(groups: number[][], errorRate = ERROR_RATE): Estimate {
  const values = groups.flat();
  const parts = (groups.every(({ length }) => length >= LEAST_IN_GROUP) ? groups : [values]).map((group) => {
    const [middle, freedom] = [meanOf(group), group.length - 1];
    const squares = sumOf(group.map((value) => (value - middle) ** 2));
    return { freedom, variance: ((squares / freedom) * group.length) / values.length ** 2 };
  });
  const variance = sumOf(parts.map((part) => part.variance));
  const freedom = variance ** 2 / sumOf(parts.map((part) => part.variance ** 2 / part.freedom));
  const reach = variance > 0 ? studentQuantile(errorRate, Math.round(freedom)) * Math.sqrt(variance) : 0;
  const mean = meanOf(values);
  return { mean: rounded(mean), interval: [rounded(mean - reach), rounded(mean + reach)] };
}

/** The t that is exceeded, to either side, with the chance `errorRate`. */
export function studentQuantile(errorRate: number, freedom: number): number {
  let [low, high] = [0, Math.PI / 2];
  while (high - low > 1e-10) {
    const angle = (low + high) / 2;
    if (chanceWithin(angle, freedom) < 1 - errorRate) low = angle;
    else high = angle;
  }
  return Math.sqrt(freedom) * Math.tan(low);
}

/** Student's distribution is a finite series in the angle atan(t / √freedom). */
function chanceWithin(angle: number, freedom: number): number {
  const isOdd = freedom % 2 === 1;
  const cosine = Math.cos(angle);
  let [series, term] = [0, isOdd ? cosine : 1];
  for (let power = freedom % 2; power <= freedom - 2; power += 2) {
    series += term;
    term *= (cosine ** 2 * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}
