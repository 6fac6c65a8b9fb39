import { spawnSync } from 'node:child_process';
import type { Loss } from '../tests/support/loss';
import type { Benchmark } from './benchmark';

const MOST_LOST_MILLISECONDS = 2000;

export const benchmark: Benchmark = {
  title: 'The app is killed at 50 random moments of editing and saving',
  run() {
    const playwright = ['node_modules/@playwright/test/cli.js', 'test', '--config', 'bench/kills'];
    const { stdout, status } = spawnSync(process.execPath, playwright, {
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    const losses = (stdout.match(/^\[\{.*/gm) ?? []).flatMap((line) => JSON.parse(line) as Loss[]);
    return {
      rows: ['script', 'map'].map((subject) => {
        const own = losses.filter((loss) => loss.subject === subject);
        const lost = own.map((loss) => loss.lost).sort((one, other) => one - other);
        return {
          Editing: subject,
          Kills: own.length,
          Edits: own.reduce((sum, { edits }) => sum + edits, 0),
          Recovered: own.filter(({ wasOffered }) => wasOffered).length,
          'Median ms lost': lost[lost.length >> 1],
          'Most ms lost': lost[lost.length - 1],
          'Slowest edit, ms': Math.max(...own.map(({ slowest }) => slowest)),
        };
      }),
      misses: [
        ...(status === 0 ? [] : [`a file did not open, or did not come back as it was:\n${stdout}`]),
        ...losses
          .filter(({ lost }) => lost > MOST_LOST_MILLISECONDS)
          .map(
            ({ subject, lost, slowest }) =>
              `a kill took ${lost} ms of edits to a ${subject}, while one edit took up to ${slowest} ms`,
          ),
      ],
    };
  },
};
