import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import semver from 'semver';
import { InputError } from '../../map/input-error';
import type { ModFiles } from '../../mod/content';
import { hasErrors, type Problem, sortProblems } from '../../mod/lint/problem';
import { readManifest } from '../../mod/mod-order';
import { hasScenarios } from '../../mod/package/mentions';
import { packageFiles } from '../../mod/package/package-files';
import { packageName } from '../../mod/package/paths';
import { readPresentation } from '../../mod/package/presentation';
import { compareDependencies, type ModUse, usesOf } from '../../mod/package/used-mods';
import { BUNDLE_FOLDER } from '../install-paths';
import { modsAround } from '../lint/lint-files';
import { readMod, readShippedMods } from '../shipped-mods';
import { checkWritable, writeFileSafely } from '../write-file';
import type { CheckReport, PackResult } from './api';
import { readableInstalled } from './installed';
import { inThread, type Job } from './job';
import { lastPackageOf, rememberPackage } from './last-package';
import { playPreflight } from './preflight';
import { writePackage } from './wsmod';

export interface CheckOptions {
  /** Dependencies that are not installed. */
  others?: string[];
  /** Of each pre-flight game. Without it, none is played. */
  minutes?: number;
}

/** What a mod takes from the shipped, the named and the installed mods. */
export async function findUses(mod: ModFiles, home: string, others: string[] = []): Promise<ModUse[]> {
  const named = await Promise.all(others.map((name) => readMod(name, home)));
  return usesOf(mod, await readShippedMods(), [...named, ...(await readableInstalled(home))]);
}

async function missingDependencies(mod: ModFiles, home: string, others?: string[]): Promise<Problem[]> {
  // A game without a scenario loads all shipped mods anyway.
  const alwaysThere = hasScenarios(mod)
    ? []
    : (await readShippedMods()).map((shipped) => readManifest(shipped).id);
  const rows = compareDependencies(readManifest(mod).dependencies, await findUses(mod, home, others));
  return rows.flatMap(({ id, use, state, wanted }): Problem[] => {
    if (state !== 'missing' || !use?.isCertain) return [];
    const [{ why, path, line }] = use.reasons;
    return [
      {
        severity: alwaysThere.includes(id) ? 'warning' : 'error',
        file: `${mod.root}/${path}`,
        line,
        message: `this uses "${id}", which is not among the mod’s dependencies (${why})`,
        suggestion: `Add "${id}": "${wanted}" to "dependencies" in mod.json.`,
      },
    ];
  });
}

/** Checks a mod as its package would hold it: among the shipped mods and its declared dependencies, and no others. */
export async function checkMod(
  source: ModFiles,
  home: string,
  options: CheckOptions,
  job: Job,
): Promise<CheckReport> {
  const mod = packageFiles(source);
  readPresentation(mod, readManifest(mod));
  const missing = await missingDependencies(mod, home, options.others);
  // Lint would only add all that follows from them.
  if (hasErrors(missing)) return { problems: sortProblems(missing), games: [] };
  job.progress?.('Linting');
  const sources = await modsAround(mod, home, options.others);
  const linted = await inThread<Problem[]>(job, (resolve, reject) => {
    const worker = new Worker(join(BUNDLE_FOLDER, 'lint-worker.cjs'), { workerData: sources });
    worker.on('message', resolve).on('error', reject);
    return () => worker.terminate();
  });
  const problems = sortProblems([...missing, ...linted]);
  if (hasErrors(problems) || options.minutes === undefined) return { problems, games: [] };
  const played = await playPreflight(sources, options.minutes, job);
  return { problems: sortProblems([...problems, ...played.problems]), games: played.games };
}

/** Writes nothing if the check finds an error. */
export async function packMod(
  mod: ModFiles,
  home: string,
  { out, ...options }: CheckOptions & { out?: string },
  job: Job,
): Promise<PackResult> {
  const file = out ?? packageName(readManifest(mod));
  await checkWritable(file);
  const { problems, games } = await checkMod(mod, home, options, job);
  if (hasErrors(problems)) return { problems, games, written: null };
  job.progress?.('Packing');
  const made = writePackage(mod);
  const { manifest, bytes, sha256 } = made;
  const { id, version } = manifest;
  job.signal?.throwIfAborted();
  await writeFileSafely(file, bytes);

  const warn = (message: string, suggestion: string): number =>
    problems.push({ severity: 'warning', file: `${mod.root}/mod.json`, line: 1, message, suggestion });
  try {
    const last = await lastPackageOf(home, id);
    if (last && last.sha256 !== sha256 && semver.lte(version, last.manifest.version))
      warn(
        `files have changed since version ${last.manifest.version} was packed`,
        'Raise "version", or players will be offered no update.',
      );
    await rememberPackage(home, made);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(
      `no copy was kept to compare the next package with: ${error.message}`,
      'The package itself is fine.',
    );
  }
  return { problems, games, written: { id, version, sha256, file, size: bytes.length } };
}
