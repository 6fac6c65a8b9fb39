import { capitalized } from '../../../engine/util/words';

/** "Gather weight" for `ai/sites.GATHER_WEIGHT`, and "Scouts wanted" for `scoutsWanted`. */
export const spelledOut = (name: string): string =>
  capitalized(
    name
      .replace(/^[^.]*\./, '')
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .replace(/[_.]/g, ' ')
      .toLowerCase(),
  );

export const scoreText = (score: number): string =>
  score
    .toLocaleString('en', { maximumFractionDigits: Math.abs(score) < 1 ? 2 : Math.abs(score) < 100 ? 1 : 0 })
    .replace('-', '−');
