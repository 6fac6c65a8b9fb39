/** How long work says what it is doing, and learns that it is no longer wanted. */
export interface Job {
  signal?: AbortSignal;
  /** `share` runs from 0 to 1. */
  progress?: (text: string, share?: number) => void;
}

/** Waits for a thread's answer, and ends the thread then, or as soon as the job is cancelled. */
export async function inThread<Answer>(
  { signal }: Job,
  start: (resolve: (answer: Answer) => void, reject: (error: unknown) => void) => () => Promise<unknown>,
): Promise<Answer> {
  signal?.throwIfAborted();
  let end: (() => Promise<unknown>) | undefined;
  try {
    return await new Promise<Answer>((resolve, reject) => {
      signal?.addEventListener('abort', () => reject(new Error('cancelled')));
      end = start(resolve, reject);
    });
  } finally {
    await end?.();
  }
}
