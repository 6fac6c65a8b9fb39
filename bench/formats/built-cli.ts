import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';

/** Runs the command line that was built beside the benchmarks. */
export function runWaystead(...args: string[]): void {
  execFileSync(process.execPath, [join(dirname(process.argv[1]), 'waystead.cjs'), ...args], {
    stdio: 'pipe',
  });
}
