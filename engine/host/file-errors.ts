import { getSystemErrorMap } from 'node:util';
import { InputError } from '../map/input-error';

/** Runs file operations, and turns a refusal of the system into a message that names the file. */
export async function onFile<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw cause ? new InputError(path, cause) : error;
  }
}

/** For `catch`, where a file that cannot be used counts as none. */
export function ignoreBadInput(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}
