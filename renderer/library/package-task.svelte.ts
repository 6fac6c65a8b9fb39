import type { PackageJob } from '../../engine/host/packages/api';
import { app } from '../shell/app.svelte';

/** One kind of long work in the host, with its progress. Starting it again cancels the earlier run. */
export class PackageTask {
  /** Null while nothing runs. */
  progress = $state.raw<{ text: string; share?: number } | null>(null);
  #runs = 0;

  constructor(private readonly job: PackageJob) {
    app.on('packageProgress', (kind, text, share) => {
      if (kind === job && this.progress) this.progress = { text, share };
    });
  }

  get busy(): boolean {
    return this.progress !== null;
  }

  async run<Result>(text: string, work: () => Promise<Result>): Promise<Result> {
    const run = ++this.#runs;
    this.progress = { text };
    try {
      return await work();
    } finally {
      if (run === this.#runs) this.progress = null;
    }
  }

  cancel(): Promise<void> {
    return app.host.cancelPackageJob(this.job);
  }
}
