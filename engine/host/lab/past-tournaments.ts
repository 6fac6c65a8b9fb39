import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { InputError } from '../../map/input-error';
import { isInside } from '../file-access';
import { onFile } from '../file-errors';
import type { TournamentEntry } from './api';
import { ResultFolder } from './result-folder';
import { labFolder } from './run-studies';

export async function openTournament(home: string, id: string): Promise<ResultFolder> {
  const path = join(labFolder(home), id);
  if (basename(id) !== id || /^\.*$/.test(id) || !isInside(labFolder(home), path))
    throw new InputError(id, 'is not a tournament of the Lab');
  return ResultFolder.open(path);
}

/** Newest first. Folders that hold no readable tournament are left out. */
export async function listTournaments(home: string): Promise<TournamentEntry[]> {
  const lab = labFolder(home);
  const entries: TournamentEntry[] = [];
  for (const id of existsSync(lab) ? await onFile(lab, () => readdir(lab)) : []) {
    try {
      const folder = await openTournament(home, id);
      const { title, games, question } = folder.plan;
      entries.push({
        id,
        folder: folder.path,
        title,
        games,
        kind: question?.kind ?? 'tournament',
        madeAt: await folder.madeAt(),
      });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return entries.sort((one, other) => other.madeAt - one.madeAt);
}

export async function deleteTournament(home: string, id: string): Promise<void> {
  const { path } = await openTournament(home, id);
  await onFile(path, () => rm(path, { recursive: true }));
}
