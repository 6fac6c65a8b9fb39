import { strToU8 } from 'fflate';
import { NATIVE_ENDING } from '../../formats/native/native-schema';
import { writeNativeMap } from '../../formats/native/write-native';
import { readMap } from '../../formats/read-map';
import { changeStudy } from '../../lab/tournament/change-study';
import { portableMods, type Study } from '../../lab/tournament/sources';
import {
  fairnessStudy,
  type NamedMap,
  type Request,
  startCount,
  tournamentStudy,
} from '../../lab/tournament/studies';
import { InputError } from '../../map/input-error';
import type { Content } from '../../mod/content';
import { loadContent } from '../../mod/load-content';
import { readManifest } from '../../mod/mod-order';
import { readMapFile } from '../map-files';
import type { MapLibrary } from '../map-library';
import type { Host } from '../service';
import type { LabMap, LabSettings, MapChoice, Topic } from './api';
import type { Baselines } from './baselines';
import { mapsOfMod, namedMap, usualMaps } from './study-maps';

/** Turns what one page asks for into studies. */
export class LabRequests {
  constructor(
    private readonly host: Host,
    private readonly library: MapLibrary,
    private readonly baselines: Baselines,
    /** What the page's map indexes. */
    private readonly pageContent: () => Promise<Content>,
  ) {}

  async maps(): Promise<LabMap[]> {
    const { own, content } = await this.host.editedMod.loadWhatWorks();
    const ofMod = mapsOfMod(own, content).map(({ file, name, map }) => ({
      ...{ path: file, name, width: map.width, height: map.height },
      players: startCount(map),
    }));
    const all = [...ofMod, ...(await this.library.recent()), ...(await this.library.samples())];
    return all.filter(
      ({ path, players }, at) => players > 0 && all.findIndex((map) => map.path === path) === at,
    );
  }

  async request({ own: files, maps: choices, ...rules }: LabSettings): Promise<Request> {
    const { editedMod } = this.host;
    const own = { root: editedMod.root, files };
    const mods = [...(await editedMod.loadWhatWorks()).others, own];
    const content = loadContent(mods);
    const maps = choices.length > 0 ? [] : await usualMaps(own, content);
    for (const choice of choices) maps.push(await this.#read(choice, content));
    // A mod that holds nothing but its manifest is no part of the rules.
    const isEmpty = Object.keys(portableMods([own])[0].files).length === 1;
    const shipped = [...editedMod.shipped, ...(isEmpty ? [own] : [])].map((mod) => readManifest(mod).id);
    return { ...rules, mods, content, shipped, maps };
  }

  async study(topic: Topic, settings: LabSettings): Promise<Study> {
    const request = await this.request(settings);
    if (topic.kind === 'tournament') return tournamentStudy(request, topic.lineUps);
    if (topic.kind === 'fairness') return fairnessStudy(request);
    const baselines = await this.baselines.list(settings.own);
    const baseline = baselines.find(({ id }) => id === (topic.baseline ?? id));
    if (baseline) return changeStudy(request, baseline);
    const { name } = readManifest(request.mods[request.mods.length - 1]);
    throw new InputError(name, 'nothing to compare yet: change an AI, a tribe or a rule first');
  }

  async #read(choice: MapChoice, content: Content): Promise<NamedMap> {
    if ('map' in choice) {
      // By its names, since unsaved edits of the mod may have changed the palette.
      const text = writeNativeMap({ ...choice.map, origin: undefined }, await this.pageContent());
      const { map } = readMap(choice.name + NATIVE_ENDING, strToU8(text), content);
      return { file: choice.name, name: choice.name, map };
    }
    await this.library.checkAccess(choice.path);
    return namedMap(choice.path, (await readMapFile(choice.path, content)).map);
  }
}
