import { strToU8, zipSync } from 'fflate';
import { readMap } from '../../formats/read-map';
import { unzip } from '../../formats/unzip';
import { InputError } from '../../map/input-error';
import type { MapData } from '../../map/map-data';
import type { Content, ModFiles } from '../../mod/content';
import { isContentFile } from '../../mod/file-kinds';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { RULES_VERSION } from '../saves/versions';
import { hashBytes } from '../state-codec';
import type { Plan } from './plan';

/** The same files always give the same bytes. */
const FIXED_DATE = new Date(2000, 0);
const MOD_FILE = /^mods\/(\d)\/(\d+)-([^/]+)\/(.+)$/s;

/** Copies of all that a plan's games are played with, so that they outlive any edit. */
export interface Sources {
  /** The mods and, for a comparison, those before the change. */
  versions: ModFiles[][];
  /** As `.map.json`, which names its terrains and so fits each version. */
  maps: Uint8Array[];
}

export interface Study {
  plan: Plan;
  sources: Sources;
  /** A PNG of each map. */
  pictures: Uint8Array[];
}

/** One version, loaded. */
export interface World {
  content: Content;
  maps: MapData[];
}

/** Only what loading reads, under the mod's id: results must not depend on where their maker keeps things. */
export const portableMods = (mods: ModFiles[]): ModFiles[] =>
  mods.map((mod) => ({
    root: readManifest(mod).id,
    files: Object.fromEntries(Object.entries(mod.files).filter(([path]) => isContentFile(path))),
  }));

export function loadWorlds({ versions, maps }: Sources): World[] {
  return versions.map((mods) => {
    const content = loadContent(mods);
    return { content, maps: maps.map((bytes, index) => readMap(mapPath(index), bytes, content).map) };
  });
}

const mapPath = (index: number): string => `maps/${index + 1}.map.json`;
const picturePath = (index: number): string => `maps/${index + 1}.png`;

const entriesOf = ({ versions, maps }: Sources): [string, Uint8Array][] => [
  ...maps.map((bytes, index): [string, Uint8Array] => [mapPath(index), bytes]),
  ...versions.flatMap((mods, version) =>
    mods.flatMap(({ root, files }, order) =>
      Object.keys(files)
        .sort()
        .map((path): [string, Uint8Array] => [
          `mods/${version + 1}/${order + 1}-${root}/${path}`,
          files[path],
        ]),
    ),
  ),
];

export const hashSources = (sources: Sources): string =>
  hashBytes(strToU8(JSON.stringify(entriesOf(sources).map(([path, bytes]) => [path, hashBytes(bytes)]))));

/** The same wherever the same games are planned. */
export const idOfPlan = (plan: Plan, sourcesHash: string, rules = RULES_VERSION): string =>
  hashBytes(strToU8(JSON.stringify([rules, plan, sourcesHash]))).slice(0, 16);

export function packSources({ sources, pictures }: Omit<Study, 'plan'>): Uint8Array {
  const drawn = pictures.map((bytes, index): [string, Uint8Array] => [picturePath(index), bytes]);
  return zipSync(Object.fromEntries([...entriesOf(sources), ...drawn]), { mtime: FIXED_DATE });
}

export function unpackSources(file: string, bytes: Uint8Array, plan: Plan): Omit<Study, 'plan'> {
  const entries = unzip(file, bytes);
  const each = (pathOf: (index: number) => string): Uint8Array[] =>
    plan.maps.map((_, index) => {
      if (Object.hasOwn(entries, pathOf(index))) return entries[pathOf(index)];
      throw new InputError(file, `damaged: it has no ${pathOf(index)}`);
    });
  const versions = new Map<string, Map<string, ModFiles>>();
  for (const [name, data] of Object.entries(entries)) {
    const [, version, order, root, path] = MOD_FILE.exec(name) ?? [];
    if (!path) continue;
    const mods = versions.get(version) ?? new Map<string, ModFiles>();
    const mod = mods.get(order) ?? { root, files: {} };
    mod.files[path] = data;
    versions.set(version, mods.set(order, mod));
  }
  const sources = { versions: [...versions.values()].map((mods) => [...mods.values()]), maps: each(mapPath) };
  return { sources, pictures: each(picturePath) };
}
