import { strToU8, zipSync } from 'fflate';
import type { z } from 'zod';
import project from '../../../package.json' with { type: 'json' };
import { checkBytes, checkEntryCount, MAX_MAP_BYTES, totalBytes } from '../../formats/limits';
import { writeNativeMap } from '../../formats/native/write-native';
import { readMap } from '../../formats/read-map';
import { unzip } from '../../formats/unzip';
import { InputError } from '../../map/input-error';
import type { Content, ModFiles } from '../../mod/content';
import { isContentFile } from '../../mod/file-kinds';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { modsAfter } from '../history/mod-changes';
import { type RecordsData, recordsSchema } from '../inspect/records-schema';
import type { MatchSetup, Moment } from '../match-types';
import { SCENARIO_SCRIPT } from '../match-types';
import { decodeData, encodeData, hashBytes } from '../state-codec';
import { inputOf, writeLog } from './save-log';
import {
  formatSchema,
  type LogEntry,
  logEntrySchema,
  manifestSchema,
  type SaveManifest,
} from './save-schema';
import { RULES_VERSION, SAVE_FORMAT, SCRIPT_API_VERSION } from './versions';

const MANIFEST = 'save.json';
const MAP = 'start.map.json';
const STATE = 'state.cbor';
const LOG = 'log.jsonl';
const RECORDS = 'records.cbor';
/** For the manifest and the log, since parsing takes many times their size. */
const MAX_JSON_BYTES = 16 * 2 ** 20;
/** The same game always gives the same bytes. */
const FIXED_DATE = new Date(2000, 0);

/** What a game is played with. */
export interface GameSources {
  /** As the game began. */
  mods: ModFiles[];
  /** The mods, loaded. Those of a save are as its reloads have left them. */
  content: Content;
  setup: MatchSetup;
  /** The version of the rules that the game began under, if it came from a save. */
  rules?: number;
  /** Its trends, advice and decisions, if it was watched. */
  records?: RecordsData;
}

export interface SavedGame extends GameSources {
  rules: number;
  moment: Moment;
}

/** The bytes of a `.wssave`. Refuses a game that `readSave` would not open again. */
export function writeSave(file: string, game: GameSources, moment: Moment): Uint8Array {
  const { map, mapFile, ...setup } = game.setup;
  const ids = game.mods.map((mod) => readManifest(mod).id);
  const modEntries = Object.fromEntries(
    game.mods.flatMap(({ files }, index) =>
      Object.keys(files)
        .filter(isContentFile)
        .map((path) => [`mods/${ids[index]}/${path}`, files[path]]),
    ),
  );
  const manifest: SaveManifest = {
    format: SAVE_FORMAT,
    waystead: project.version,
    rules: game.rules ?? RULES_VERSION,
    scriptApi: SCRIPT_API_VERSION,
    time: moment.time,
    hash: hashBytes(moment.snapshot),
    paths: hashModPaths(modEntries),
    mods: ids,
    // Saves are passed around, and must not tell where their maker keeps things.
    setup: { mapFile: mapFile.split(/[\\/]/).findLast(Boolean) ?? '', ...setup },
  };
  const log = writeLog(moment.inputs);
  const entries: Record<string, Uint8Array> = {
    [MANIFEST]: strToU8(`${JSON.stringify(manifest, null, 2)}\n`),
    [MAP]: strToU8(writeNativeMap({ ...map, origin: undefined }, game.content)),
    [STATE]: moment.snapshot,
    [LOG]: strToU8(log.text),
    ...(game.records && { [RECORDS]: encodeData(game.records) }),
    ...log.files,
    ...modEntries,
  };
  checkEntryCount(file, Object.keys(entries).length);
  checkBytes(file, 'the log has', entries[LOG].length, MAX_JSON_BYTES);
  checkBytes(file, 'the game and its mods take', totalBytes(Object.values(entries)), MAX_MAP_BYTES);
  return zipSync(entries, { mtime: FIXED_DATE });
}

/** Checks all but the inside of the state, which `readState` does in the game's own thread. */
export function readSave(file: string, bytes: Uint8Array): SavedGame {
  if (bytes[0] !== 0x50 || bytes[1] !== 0x4b)
    throw new InputError(
      file,
      bytes.length === 0 ? 'the file is empty' : 'not a Waystead save: it is no zip',
    );
  const entries = unzip(file, bytes);
  const entry = (path: string): Uint8Array => {
    if (Object.hasOwn(entries, path)) return entries[path];
    throw new InputError(file, `${path === MANIFEST ? 'not a Waystead save' : 'damaged'}: it has no ${path}`);
  };
  const textOf = (path: string): string => {
    checkBytes(file, `${path} has`, entry(path).length, MAX_JSON_BYTES);
    return new TextDecoder().decode(entry(path));
  };

  const manifest = readSaveManifest(file, textOf(MANIFEST));
  const snapshot = entry(STATE);
  if (hashBytes(snapshot) !== manifest.hash)
    throw new InputError(file, `damaged: ${STATE} does not match the hash in ${MANIFEST}`);
  if (hashModPaths(entries) !== manifest.paths)
    throw new InputError(file, 'damaged: files of its mods are missing, added or renamed');
  const inputs = readLog(file, textOf(LOG), manifest).map((line, index) => inputOf(line, index, file, entry));
  const mods = manifest.mods.map((id): ModFiles => {
    const folder = `mods/${id}/`;
    const own = Object.entries(entries).filter(([path]) => path.startsWith(folder));
    const files = Object.fromEntries(own.map(([path, data]) => [path.slice(folder.length), data]));
    return { root: `${file}/mods/${id}`, files };
  });
  const content = loadContent(modsAfter(mods, inputs));
  const { map } = readMap(`${file}/${MAP}`, entry(MAP), content);
  const { rules, time, setup } = manifest;
  const records = Object.hasOwn(entries, RECORDS)
    ? readRecords(file, entries[RECORDS], setup.seats.length)
    : undefined;
  return { mods, content, rules, records, setup: { ...setup, map }, moment: { time, snapshot, inputs } };
}

/** Undefined if its log can be played from the start. */
export function whyNotReplayable({ rules }: SavedGame): string | undefined {
  if (rules === RULES_VERSION) return undefined;
  return `its log needs rules version ${rules}, and this Waystead has version ${RULES_VERSION}`;
}

export function checkReplayable(file: string, game: SavedGame): void {
  const reason = whyNotReplayable(game);
  if (reason) throw new InputError(file, `${reason}; the game can be played on, but not replayed`);
}

function readRecords(file: string, bytes: Uint8Array, seats: number): RecordsData {
  try {
    const records = recordsSchema.parse(decodeData(bytes));
    if ([...records.samples, ...records.looks].every(({ players }) => players.length === seats))
      return records;
  } catch {
    // Whichever way they are wrong, the message is the same.
  }
  throw new InputError(file, `damaged: ${RECORDS} is not the record of this game`);
}

function hashModPaths(entries: Record<string, Uint8Array>): string {
  const paths = Object.keys(entries).filter((path) => path.startsWith('mods/'));
  return hashBytes(strToU8(paths.sort().join('\n')));
}

function readSaveManifest(file: string, text: string): SaveManifest {
  const { format, waystead } = parse(file, MANIFEST, text, formatSchema);
  const refuseNewer = (what: string, found: number, known: number): void => {
    if (found <= known) return;
    throw new InputError(
      file,
      `${what} ${found}, written by Waystead ${waystead}, needs a newer Waystead; this one reads ${known}`,
    );
  };
  refuseNewer('save format', format, SAVE_FORMAT);
  const manifest = parse(file, MANIFEST, text, manifestSchema);
  refuseNewer('script API', manifest.scriptApi, SCRIPT_API_VERSION);
  return manifest;
}

function readLog(file: string, text: string, { time, setup }: SaveManifest): LogEntry[] {
  let earliest = 0;
  return (text.match(/[^\r\n]+/g) ?? []).map((line, index) => {
    const place = `entry ${index + 1} of ${LOG}`;
    const input = parse(file, place, line, logEntrySchema);
    if (input.time < earliest || input.time > time)
      throw new InputError(file, `damaged: ${place} is out of order`);
    if (
      input.kind !== 'reload' &&
      input.player >= setup.seats.length &&
      !(input.kind === 'disable' && input.player === SCENARIO_SCRIPT)
    )
      throw new InputError(file, `damaged: ${place} is for a player who is not in the game`);
    earliest = input.time;
    return input;
  });
}

function parse<Value>(file: string, place: string, text: string, schema: z.ZodType<Value>): Value {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError(file, `damaged: ${place} is not JSON`);
  }
  const { success, data, error } = schema.safeParse(json);
  if (success) return data;
  const [{ path, message }] = error.issues;
  throw new InputError(file, `damaged: ${[place, path.join('.'), message].filter(Boolean).join(': ')}`);
}
