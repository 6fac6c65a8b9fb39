import { existsSync } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { writeNativeMap } from '../../formats/native/write-native';
import { InputError } from '../../map/input-error';
import { ignoreBadInput, onFile } from '../file-errors';
import type { Version } from '../mods/api';
import { versionOf, versionOnDisk } from '../mods/versions';
import { writeFileSafely } from '../write-file';
import type { FileState, Leftover, Work } from './api';
import { HOLD_ENDING, isHeld, release } from './hold';
import {
  isJournalId,
  JOURNAL_ENDING,
  journalPath,
  readJournal,
  recoveryFolder,
  refuseNewerJournal,
} from './journal-file';
import { DAY_MILLISECONDS, idsIn } from './record-file';

const DECLINED_ENDING = '.declined';
const DECLINED_DAYS = 30;

export async function checkNotHeld(home: string, id: string): Promise<void> {
  if (await isHeld(journalPath(home, id, HOLD_ENDING)))
    throw new InputError(journalPath(home, id), 'these edits are open in another Waystead window');
}

export async function removeJournal(home: string, id: string): Promise<void> {
  const file = journalPath(home, id);
  await refuseNewerJournal(file);
  await onFile(file, async () => {
    for (const path of [file, journalPath(home, id, DECLINED_ENDING)]) await rm(path, { force: true });
    await release(journalPath(home, id, HOLD_ENDING));
  });
}

export async function declineLeftover(home: string, id: string): Promise<void> {
  await checkNotHeld(home, id);
  await writeFileSafely(journalPath(home, id, DECLINED_ENDING), '');
}

/** Removes those that were declined long ago, and those whose edits turn out to be saved. */
export async function listLeftovers(home: string): Promise<Leftover[]> {
  const leftovers: Leftover[] = [];
  for (const id of (await idsIn(recoveryFolder(home), JOURNAL_ENDING)).filter(isJournalId)) {
    if (await isHeld(journalPath(home, id, HOLD_ENDING))) continue;
    const editedAt = await changedAt(journalPath(home, id));
    if (editedAt === null) continue;
    const declinedAt = await changedAt(journalPath(home, id, DECLINED_ENDING));
    const keptUntil = declinedAt && declinedAt + DECLINED_DAYS * DAY_MILLISECONDS;
    const facts = await factsOf(journalPath(home, id));
    const isSaved = facts.kind !== null && facts.files.length === 0;
    if (isSaved || (keptUntil ?? Infinity) < Date.now()) await removeJournal(home, id).catch(ignoreBadInput);
    else leftovers.push({ id, editedAt, keptUntil, ...facts });
  }
  return leftovers.sort((one, other) => other.editedAt - one.editedAt);
}

const changedAt = (file: string): Promise<number | null> =>
  stat(file).then(
    ({ mtimeMs }) => mtimeMs,
    () => null,
  );

async function factsOf(file: string): Promise<Pick<Leftover, 'kind' | 'name' | 'place' | 'files'>> {
  try {
    const work = await readJournal(file);
    const place = work.kind === 'map' ? work.file : work.mod;
    return { kind: work.kind, name: work.name, place, files: await unsavedFiles(work) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { kind: null, name: error.reason, place: file, files: [] };
  }
}

async function unsavedFiles(work: Work): Promise<Leftover['files']> {
  if (work.kind === 'map') {
    const bytes = (): Uint8Array => Buffer.from(writeNativeMap(work.map, work.palette));
    const state = work.file === null ? 'new' : await stateOf(work.file, work.version, bytes);
    return state ? [{ path: '', state }] : [];
  }
  const files: Leftover['files'] = [];
  for (const { path, version, bytes } of work.files) {
    const state = await stateOf(join(work.mod, path), version, () => bytes);
    if (state) files.push({ path, state });
  }
  return files;
}

/** Null if the crash came between a save and the end of its journal. */
async function stateOf(
  file: string,
  base: Version | null,
  edited: () => Uint8Array,
): Promise<FileState | null> {
  if (!existsSync(file)) return base === null ? 'new' : 'gone';
  const found = await versionOnDisk(file).catch(ignoreBadInput);
  if (found === base) return 'same';
  return found === versionOf(edited()) ? null : 'changed';
}
