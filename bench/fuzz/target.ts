import { InputError } from '../../engine/map/input-error';
import { Dice } from './dice';
import { type Aim, type Files, mutateFiles } from './mutate';

export interface Target extends Aim {
  /** Valid inputs. A single file is a folder of one. */
  seeds: Files[];
  /** Reads an input, and uses what it read. The files lie in a folder called `ROOT`. */
  read(files: Files): unknown;
}

export const ROOT = 'fuzzed';

export const inputOf = (target: Target, seed: number, number: number): Files =>
  mutateFiles(target.seeds[number % target.seeds.length], new Dice(seed, number), target);

export type Outcome = 'read' | 'refused' | { fault: string };

export async function outcomeOf(target: Target, files: Files): Promise<Outcome> {
  try {
    await target.read(files);
    return 'read';
  } catch (error) {
    if (!(error instanceof InputError))
      return {
        fault: String((error as Error).stack ?? error)
          .split('\n', 3)
          .join('')
          .slice(0, 400),
      };
    const isNamed = [ROOT, ...Object.keys(target.seeds[0])].some((name) => error.file.includes(name));
    return isNamed && error.reason ? 'refused' : { fault: `names no file: ${error.message.slice(0, 200)}` };
  }
}

/** For a parser of one file. */
export const ofFiles = (
  seeds: Files,
  read: (file: string, bytes: Uint8Array) => unknown,
): Pick<Target, 'seeds' | 'read'> => ({
  seeds: Object.entries(seeds).map(([name, bytes]) => ({ [name]: bytes })),
  read: (files) => read(`${ROOT}/${Object.keys(files)[0]}`, Object.values(files)[0]),
});
