import { tmpdir } from 'node:os';
import { basename } from 'node:path';
import { SnapshotFile } from '../engine/host/playtest/snapshot-file';
import { compileQuickJs } from '../engine/host/quickjs';
import { readShippedMods } from '../engine/host/shipped-mods';
import { SNAPSHOT_TICKS } from '../engine/lab/history/playhead';
import { Timeline } from '../engine/lab/history/timeline';
import { createMatch } from '../engine/lab/match';
import { minutes } from '../engine/sim/time';
import { meanOf } from '../engine/util/numbers';
import type { Benchmark, BenchRow } from './benchmark';
import { openArena, percent, startMatch } from './games';
import { wallMs } from './measure';

const LENGTHS = [30, 120];
const JUMPS = 8;
const MOST_SNAPSHOT_PERCENT = 15;

export const benchmark: Benchmark = {
  title:
    'Rewind: what snapshots cost at top speed, and the longest jumps, each to the tick before a snapshot',
  async run({ content, sampleMap }) {
    const [mods, quickJs] = await Promise.all([readShippedMods(), compileQuickJs()]);
    const straight = await startMatch(await openArena(content, sampleMap));
    const store = new SnapshotFile(tmpdir());
    const timeline = await Timeline.open(
      { mods, content, contentInputs: [], history: { from: null, upcoming: [] } },
      { store, open: (edition, history) => createMatch(edition, straight.setup, quickJs, history) },
    );
    const rows: BenchRow[] = [];
    const misses: string[] = [];
    let [playing, keeping] = [0, 0];
    for (const length of LENGTHS) {
      await timeline.seek(timeline.run.log.end);
      while (timeline.match.time < minutes(length)) {
        const next = timeline.match.time + SNAPSHOT_TICKS;
        playing += await wallMs(() => timeline.seek(next - 1));
        // The last tick is the one that takes the snapshot.
        keeping += await wallMs(() => timeline.seek(next));
      }
      const bytes = store.written / timeline.run.stops.length;

      const jumps: number[] = [];
      const hashes = new Map<number, string>();
      for (let part = JUMPS; part > 0; part--) {
        const tick = Math.ceil((minutes(length) * part) / JUMPS / SNAPSHOT_TICKS) * SNAPSHOT_TICKS - 1;
        jumps.push(await wallMs(() => timeline.seek(tick)));
        if (tick >= straight.time) hashes.set(tick, timeline.match.hash());
      }
      for (const [tick, hash] of [...hashes].reverse()) {
        straight.runUntil(tick);
        if (straight.hash() !== hash) misses.push(`the rewind to tick ${tick} differs from the straight run`);
      }

      const share = percent(keeping, playing + keeping);
      if (share > MOST_SNAPSHOT_PERCENT) misses.push(`snapshots take ${share}% of ${length} minutes`);
      rows.push({
        Map: basename(sampleMap),
        AIs: straight.seats.length,
        Minutes: length,
        'Snapshots, % of time': share,
        'Snapshot, kB': Math.round(bytes / 1000),
        'Mean jump, ms': Math.round(meanOf(jumps)),
        'Longest jump, ms': Math.round(Math.max(...jumps)),
      });
    }
    return { rows, misses };
  },
};
