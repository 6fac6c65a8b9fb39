import type { Host } from '../service';
import type { PackageJob, PackagesApi, PackagesEvents } from './api';
import type { Job } from './job';
import { libraryCalls } from './library-calls';
import { publishCalls } from './publish-calls';

const PROGRESS_MS = 100;

/** Cancels the running job of the same kind. Gives null if this one is cancelled. */
export type RunJob = <Result>(
  kind: PackageJob,
  work: (job: Job) => Promise<Result>,
) => Promise<Result | null>;

export function packageCalls(host: Host, events: PackagesEvents): PackagesApi {
  const running = new Map<PackageJob, AbortController>();

  const run: RunJob = async (kind, work) => {
    running.get(kind)?.abort();
    const control = new AbortController();
    running.set(kind, control);
    const { signal } = control;
    let told = { text: '', at: -Infinity };
    const progress: Job['progress'] = (text, share) => {
      if (signal.aborted || (text === told.text && performance.now() - told.at < PROGRESS_MS)) return;
      told = { text, at: performance.now() };
      events.packageProgress(kind, text, share);
    };
    return work({ signal, progress }).catch((error: unknown) => {
      if (signal.aborted) return null;
      throw error;
    });
  };

  return {
    ...publishCalls(host, run),
    ...libraryCalls(host, run),
    cancelPackageJob: (kind) => Promise.resolve(running.get(kind)?.abort()),
  };
}
