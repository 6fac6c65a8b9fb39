import { readShippedMods } from '../../../host/shipped-mods';
import type { MapData } from '../../../map/map-data';
import { loadContent } from '../../../mod/load-content';
import { readManifest } from '../../../mod/mod-order';
import { shippedContent, testMod } from '../../../sim/testing/test-content';
import { createMatch } from '../../match';
import { Landscape, quickJs } from '../../testing/test-match';
import { byMeasure, CURVE_STEPS, type GameRecord, type Played } from '../outcome';
import { type Fixture, fixtureOf, gamesOf, type Plan } from '../plan';
import { playGame } from '../play-game';
import { loadWorlds, type Study } from '../sources';
import type { Request } from '../studies';
import { setUpTask } from '../task';

export const shippedMods = await readShippedMods();

export const twoRichStarts = (): Landscape =>
  new Landscape(shippedContent, [64, 32]).richStart([16, 16]).richStart([48, 16]);

/** Short games on one small map, with a mod of these files on top if there are any. */
export function requestFor(
  changes: Partial<Request> = {},
  files?: Parameters<typeof testMod>[0],
  map: MapData = twoRichStarts().map,
): Request {
  const mods = files ? [...shippedMods, testMod(files)] : shippedMods;
  return {
    ...{ games: 16, seed: 1, minutes: 5, start: 'headquarters', router: 'table', mods },
    content: files ? loadContent(mods) : shippedContent,
    shipped: shippedMods.map((mod) => readManifest(mod).id),
    maps: [{ file: 'test.map.json', name: 'Test', map }],
    ...changes,
  };
}

/** To save time, games that differ only in their seed all end like the first of them. */
export async function playStudy({ plan, sources }: Study): Promise<GameRecord[]> {
  const worlds = loadWorlds(sources);
  const outcomes: Partial<Record<string, Played>> = {};
  const records: GameRecord[] = [];
  for (const game of gamesOf(plan)) {
    const fixture = fixtureOf(plan, game);
    const { content, setup, end } = setUpTask(plan, worlds, fixture);
    const kind = JSON.stringify([fixture.map, fixture.version, fixture.seats]);
    outcomes[kind] ??= playGame(await createMatch(content, setup, quickJs), end);
    records.push({ plan: '', game, outcome: outcomes[kind] });
  }
  return records;
}

/** A game that ends with this much land for each seat, and as many buildings unless those are given. */
export function endingWith(lands: number[], buildings = lands): Played {
  const best = lands.indexOf(Math.max(...lands));
  return {
    ...{ gameSeconds: 300, hash: lands.join(), winner: best + 1, decidedBy: 'land' },
    ...{ scriptErrors: [], inputs: [], land: [], fights: [] },
    players: lands.map((land, seat) => ({
      ...{ won: seat === best, defeated: false, stalled: false, blockers: [] },
      curves: byMeasure((measure) =>
        new Array<number>(CURVE_STEPS + 1).fill(measure === 'buildings' ? buildings[seat] : land),
      ),
    })),
  };
}

type Figures = (fixture: Fixture) => number[];

export const inventRecords = (plan: Plan, landsOf: Figures, buildingsOf?: Figures): GameRecord[] =>
  gamesOf(plan).map((game) => {
    const fixture = fixtureOf(plan, game);
    return { plan: '', game, outcome: endingWith(landsOf(fixture), buildingsOf?.(fixture)) };
  });
