import { NONE } from '../../map/lattice';
import type { MapData } from '../../map/map-data';
import type { Losses, Writing } from '../export/writing';
import type { FolderEntries } from '../map-format';
import { positionOf } from '../positions';
import { GLOBAL, LINE_UP, readLineUps, readTags } from './settings';
import { TextEntry } from './text-entry';

/** Left behind by a saved game. They hold a value for each node, and so fit one size only. */
const SAVED_STATE = /^(binary|player)\//i;

/** The carried files, with the map's texts and sites written into them. What did not change stays byte for byte. */
export function writeSettings(
  map: MapData,
  carried: FolderEntries,
  { file, losses }: Writing,
): FolderEntries {
  const files = new Map(Object.entries(carried));
  const change = (name: string, write: (entry: TextEntry) => void): void => {
    const path = [...files.keys()].find((known) => known.toLowerCase() === name) ?? name;
    const entry = new TextEntry(`${file}/${name}`, files.get(path) ?? new Uint8Array());
    write(entry);
    files.delete(path);
    files.set(name, entry.bytes());
  };
  const place = (node: number): string => (node === NONE ? '-1 -1' : positionOf(map, node).join(' '));

  change('elemental', (entry) => {
    if (
      entry.optional(GLOBAL, 'map_w') !== `${map.width}` ||
      entry.optional(GLOBAL, 'map_h') !== `${map.height}`
    ) {
      const stale = [...files.keys()].filter((path) => SAVED_STATE.test(path));
      for (const path of stale) files.delete(path);
      losses.add('Leftovers of a saved game fit only the old size, and are left out', 'file', stale.length);
    }
    writeElemental(entry, map, losses);
  });
  change('player_names', (entry) => writePlayers(entry, map.starts.length));
  change('player_position', (entry) => {
    entry.set(GLOBAL, 'packet_version', 2);
    map.starts.forEach((node, player) => entry.set(GLOBAL, `player_${player + 1}`, place(node)));
  });
  const { ferryLength } = map.info;
  if (map.harbours.length > 0 || ferryLength > 0 || files.has('port_spaces'))
    change('port_spaces', (entry) => {
      entry.set(GLOBAL, 'packet_version', 1);
      entry.set(GLOBAL, 'number_of_port_spaces', map.harbours.length);
      if (ferryLength > 0 || entry.optional(GLOBAL, 'waterway_max_length'))
        entry.set(GLOBAL, 'waterway_max_length', ferryLength);
      entry.addSection('port_spaces');
      for (const key of entry.keys('port_spaces').slice(map.harbours.length))
        entry.remove('port_spaces', key);
      map.harbours.forEach((node, index) => entry.set('port_spaces', `${index}`, place(node)));
    });
  return Object.fromEntries(files);
}

function writeElemental(entry: TextEntry, { width, height, starts, info }: MapData, losses: Losses): void {
  entry.set(GLOBAL, 'packet_version', 1);
  entry.set(GLOBAL, 'map_w', width);
  entry.set(GLOBAL, 'map_h', height);
  entry.set(GLOBAL, 'nr_players', starts.length);
  const setText = (key: string, what: string, text: string): void => {
    if (entry.keys(GLOBAL).includes(key) && entry.optional(GLOBAL, key) === text) return;
    const storable = storableText(text);
    if (storable !== text.trim()) losses.add(`Line breaks, "#" and outer quotes in the ${what} are replaced`);
    entry.set(GLOBAL, key, storable);
  };
  setText('name', 'name', info.name);
  setText('author', 'author', info.author);
  setText('descr', 'description', info.description);
  if (info.hint !== entry.optional(GLOBAL, 'hint')) setText('hint', 'hint', info.hint);
  if (info.tags.join() !== readTags(entry).join()) setText('tags', 'tags', info.tags.join());

  const addOns = entry.optional(GLOBAL, 'addons');
  if (addOns) {
    losses.add(`The map no longer asks for its add-ons: ${addOns}`);
    entry.set(GLOBAL, 'addons', '');
  }

  const lineUps = info.teams.map((teams) =>
    teams.map((team) => team.filter((start) => start < starts.length)),
  );
  if (JSON.stringify(lineUps) === JSON.stringify(readLineUps(entry, starts.length))) return;
  for (const section of entry.sections().filter((name) => LINE_UP.test(name))) entry.remove(section);
  lineUps.forEach((teams, index) =>
    teams
      .filter((team) => team.length > 0)
      .forEach((team, at) => entry.set(`teams${`${index}`.padStart(2, '0')}`, `team${at + 1}`, team.join())),
  );
}

function writePlayers(entry: TextEntry, players: number): void {
  if (!entry.optional(GLOBAL, 'packet_version')) entry.set(GLOBAL, 'packet_version', 2);
  for (let player = 1; player <= players; player++) {
    const section = `player_${player}`;
    if (entry.sections().includes(section)) continue;
    for (const [key, value] of Object.entries({
      name: `Player ${player}`,
      tribe: '',
      ai: '',
      closeable: 'false',
    }))
      entry.set(section, key, value);
  }
}

/** The format has no escapes, so look-alikes stand in. */
const storableText = (text: string): string =>
  text
    .replace(/[\p{Cc}\s]*\p{Cc}[\p{Cc}\s]*/gu, ' ')
    .trim()
    .replaceAll('#', '♯')
    .replace(/^["']|["']$/g, (quote) => (quote === '"' ? '”' : '’'));
