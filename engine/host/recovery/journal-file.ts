import { join } from 'node:path';
import { z } from 'zod';
import { MAX_SEPARATORS } from '../../formats/limits';
import { NATIVE_ENDING, nativeSchema } from '../../formats/native/native-schema';
import { writeNativeMap } from '../../formats/native/write-native';
import { readMap } from '../../formats/read-map';
import { decodeData, encodeData } from '../../lab/state-codec';
import { applyPatch } from '../../map/edit/map-patch';
import { InputError } from '../../map/input-error';
import type { MapData } from '../../map/map-data';
import { applySplice } from '../../mod/splice';
import { readBytes } from '../read-folder';
import type { MapWork, Work, WorkChange } from './api';
import { framed, headLine, readHead, recordsIn } from './record-file';

const FORMAT = 1;
export const JOURNAL_ENDING = '.wsjournal';

const headSchema = z.object({ format: z.literal(FORMAT) });

const version = z.string().nullable();
const bytes = z.instanceof(Uint8Array);
const common = { name: z.string(), mod: z.string() };
const list = z.array(z.object({ id: z.string() }));

const workSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('map'),
    ...common,
    file: z.string().nullable(),
    version,
    palette: z.object({ terrains: list, objects: list, resources: list }),
    map: nativeSchema.pick({ width: true, height: true }).loose(),
  }),
  z.object({
    kind: z.literal('mod'),
    ...common,
    files: z.array(z.object({ path: z.string(), version, bytes })),
  }),
]);

/** No more than a map's file could hold, since each slot is visited. */
const slot = z.int().max(MAX_SEPARATORS);
const animalsSchema = z.object({ count: slot, slots: z.array(z.tuple([slot, z.unknown()])) }).optional();

export const recoveryFolder = (home: string): string => join(home, 'recovery');

export const isJournalId = (id: string): boolean => z.uuid().safeParse(id).success;

/** A journal, or with another ending one of the marks beside it. */
export function journalPath(home: string, id: string, ending = JOURNAL_ENDING): string {
  if (!isJournalId(id)) throw new InputError(id, 'is not a recovery journal');
  return join(recoveryFolder(home), id + ending);
}

export const journalStart = (work: Work): Buffer =>
  Buffer.concat([headLine({ format: FORMAT }), framed(encodeData(work))]);

export const journalRecord = (change: WorkChange): Buffer => framed(encodeData(change));

export async function refuseNewerJournal(file: string): Promise<void> {
  (await readHead(file).catch(() => undefined))?.refuseNewerFormat('journal', FORMAT);
}

/** The work as its last whole record left it. */
export async function readJournal(file: string): Promise<Work> {
  await refuseNewerJournal(file);
  (await readHead(file)).check(headSchema);
  const [start, ...changes] = recordsIn(await readBytes(file));
  try {
    const work = decodeData(start) as Work;
    workSchema.parse(work);
    for (const change of changes) applyChange(work, decodeData(change) as WorkChange);
    // A patch from the middle of a long job may count animals that only the next would have brought.
    if (work.kind === 'map') work.map.animals = work.map.animals.filter(Boolean);
    return work.kind === 'map' ? { ...work, map: asIfSaved(file, work) } : work;
  } catch {
    // Whichever way they are wrong, the message is the same.
    throw new InputError(file, 'damaged: it holds no edits that can be read');
  }
}

/** So that only a map which can be saved and opened again reaches the editor. */
function asIfSaved(file: string, { map, palette }: MapWork): MapData {
  const saved = new TextEncoder().encode(writeNativeMap(map, palette));
  return readMap(file + NATIVE_ENDING, saved, { ...palette, importNames: [] }).map;
}

function applyChange(work: Work, change: WorkChange): void {
  if (work.kind === 'map' && 'patch' in change) {
    animalsSchema.parse(change.patch.animals);
    applyPatch(work.map, change.patch);
    work.name = change.patch.fields.info?.name || work.name;
  }
  if (work.kind === 'mod' && 'splices' in change)
    for (const [at, splice] of change.splices)
      work.files[at].bytes = applySplice(work.files[at].bytes, splice);
}
