import { constants } from 'node:os';
import { getSystemErrorMap } from 'node:util';
import { InputError } from '../map/input-error';

const NO_ROOM = 'the disk is full; free some space, and try again';

/** Runs file operations, and turns a refusal of the system into a message that names the file. */
export async function onFile<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { code, errno = 0 } = error as NodeJS.ErrnoException;
    // Node has no name for an exceeded quota.
    const isFull = code === 'ENOSPC' || errno === -constants.errno.EDQUOT;
    const cause = isFull ? NO_ROOM : getSystemErrorMap().get(errno)?.[1];
    throw cause ? new InputError(path, cause) : error;
  }
}

/** For `catch`, where a file that cannot be used counts as none. */
export function ignoreBadInput(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}
