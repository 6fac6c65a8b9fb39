// Each check of a mod is written once and hands its faults to a Report. Loading stops at the first; lint collects them.
import { InputError } from '../map/input-error';
import type { Origin, Place } from './content';

export interface FaultHints {
  suggestion?: string;
  /** The key or text in a JSON file that is at fault, by which lint finds the very line. */
  word?: string;
  /** The entry that holds the word. */
  entry?: Origin;
  /** In place of a word: where in the entry's file it is, from the section down. */
  path?: (string | number)[];
  /** The id that was looked for and not found. */
  missing?: string;
}

/** A fault with what lint needs beyond the message. */
export class ModFault extends InputError {
  constructor(
    { file, line }: Pick<Place, 'file'> & Partial<Place>,
    reason: string,
    readonly hints: FaultHints = {},
  ) {
    super(file, reason, line);
  }
}

/** `lost` names the entries that could not be loaded because of the fault. */
export type Report = (fault: InputError, lost?: string[]) => void;

/** Among the lost entries: nobody knows which they are. */
export const ANY_ID = '*';

export const throwFault: Report = (fault) => {
  throw fault;
};

/** Reports what the work throws, and then gives undefined. */
export function attempt<Result>(report: Report, work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report(error);
    return undefined;
  }
}

/** For work whose fault is reported elsewhere. */
export const unlessFaulty = <Result>(work: () => Result): Result | undefined => attempt(() => {}, work);

/** The results of the items for which the work succeeds. */
export function attemptEach<Item, Result>(
  report: Report,
  items: readonly Item[],
  work: (item: Item) => Result,
): Result[] {
  return items.map((item) => attempt(report, () => work(item))).filter((result) => result !== undefined);
}
