import { extname } from 'node:path';
import type { PoolOptions } from '../../host/lab/game-pool';
import { ResultFolder, writeReport } from '../../host/lab/result-folder';
import { gameToReplay, mergeFolders, runTournament } from '../../host/lab/run-studies';
import { writeSaveFile } from '../../host/save-files';
import { writeFileSafely } from '../../host/write-file';
import { REPORT_FORMATS, type ReportFormat } from '../../lab/report/report';
import type { Shard } from '../../lab/tournament/plan';
import { describeProgress } from '../../lab/tournament/progress';
import type { Study } from '../../lab/tournament/sources';
import { type OutputOptions, printResult, Progress } from '../output';
import { playInWorker } from '../play-in-worker';
import { printResults } from './print-results';

type Options = OutputOptions & PoolOptions & { shard?: Shard };

export async function playAndReport(folder: ResultFolder, study: Study, options: Options): Promise<void> {
  const line = new Progress();
  const report = await runTournament(folder, study, {
    ...options,
    onProgress: (progress) => line.show(describeProgress(progress)),
  }).finally(() => line.clear());
  // A shard's page would pass for the whole.
  printResults(report.results, options, options.shard ? undefined : await writeReport(folder.path, report));
}

export async function resume(path: string, options: Options): Promise<void> {
  const folder = await ResultFolder.open(path);
  await playAndReport(folder, await folder.study(), options);
}

export async function report(paths: string[], options: OutputOptions & { out?: string }): Promise<void> {
  const merged = await mergeFolders(paths);
  const out = options.out ?? paths[0];
  const ending = extname(options.out ?? '')
    .slice(1)
    .toLowerCase();
  const isFile = Object.hasOwn(REPORT_FORMATS, ending);
  if (isFile) await writeFileSafely(out, REPORT_FORMATS[ending as ReportFormat](merged));
  printResults(merged.results, options, isFile ? out : await writeReport(out, merged));
}

export async function rematch(
  path: string,
  game: number,
  options: OutputOptions & { save?: string },
): Promise<void> {
  const folder = await ResultFolder.open(path);
  const { mods, content, setup, inputs, end, hash: recordedHash } = await gameToReplay(folder, game);
  const [{ result, moment }] = await playInWorker({
    content,
    setup,
    end,
    history: { from: null, upcoming: inputs },
    gameCount: 1,
    explain: false,
    advise: false,
    save: options.save !== undefined,
    stopsAtWin: false,
  });
  if (options.save !== undefined && moment)
    await writeSaveFile(options.save, { mods, content, setup }, moment);
  const matches = result.hash === recordedHash;
  printResult(options, { hash: result.hash, recordedHash, matches }, () => [
    `Game ${game} ends ${matches ? 'as it did' : `differently; it was ${recordedHash}`}. Hash ${result.hash}`,
  ]);
  if (!matches) process.exitCode = 1;
}
