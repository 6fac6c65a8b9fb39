import { randomOf } from '../engine/map/chance';
import { latticeOf, NONE } from '../engine/map/lattice';
import type { MapData } from '../engine/map/map-data';
import type { Content } from '../engine/mod/content';
import { analyze } from '../engine/survey/analysis/analyze';
import { along } from '../engine/survey/fields/numbers';
import { generateMap } from '../engine/survey/generator/generate';
import { type MapPlan, Refusal, SYMMETRIES, usualPlan } from '../engine/survey/generator/plan';
import type { Benchmark, BenchRow } from './benchmark';

const MAPS_PER_SYMMETRY = 60;
const MOST_SPREAD = 5;

/** Whether a start ranks last, with this among the reasons, once `spoil` has been at all its nodes. */
function isFoundOut(
  fair: MapData,
  content: Content,
  measure: string,
  spoil: (map: MapData, node: number) => void,
): boolean {
  const map = structuredClone(fair);
  const lattice = latticeOf(map);
  const [victim] = map.starts;
  for (const node of lattice.disc(victim, content.profiles[0].far)) {
    if (map.starts.every((start) => lattice.distance(node, victim) <= lattice.distance(node, start)))
      spoil(map, node);
  }
  const { starts, balanced } = analyze(map, content, content.profiles[0]);
  return balanced === false && starts[0].rank === starts.length && starts[0].weaknesses[0] === measure;
}

function sweep(content: Content, symmetry: MapPlan['symmetry']): BenchRow {
  const random = randomOf(2027, SYMMETRIES.indexOf(symmetry));
  const spreads: number[] = [];
  const tally = { first: 0, refused: 0, stone: 0, room: 0, others: 0 };
  for (let index = 0; index < MAPS_PER_SYMMETRY; index++) {
    const players = along([2, 2, 3, 4, 4, 5, 6, 7, 8, 12], random());
    const side = (): number => Math.round((52 + 11 * players) * (1 + 0.6 * random()));
    const plan = {
      ...usualPlan(content, along(content.landforms, random()).id),
      width: side(),
      height: side(),
      players,
      symmetry,
      seed: Math.floor(random() * 2 ** 32),
      climate: along(content.climates, random()).id,
    };
    try {
      let attempts = 0;
      const { map } = generateMap(plan, content, (_, share) => (attempts += Number(share === 0)));
      const [own, ...others] = content.profiles.map((profile) => analyze(map, content, profile));
      spreads.push(own.spread);
      tally.first += Number(attempts === 1);
      tally.others += Number(others.every(({ spread }) => spread <= MOST_SPREAD));
      tally.stone += Number(
        isFoundOut(map, content, 'stone', ({ objects }, node) => {
          if (content.objects[objects[node]]?.tags.includes('rock')) objects[node] = NONE;
        }),
      );
      tally.room += Number(
        isFoundOut(map, content, 'room', ({ heights, width }, node) => {
          heights[node] += 4 * (Math.floor(node / width) % 2);
        }),
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      console.log(
        `${plan.landform}, ${symmetry}, ${players} on ${plan.width}×${plan.height}: ${error.message}`,
      );
      tally.refused++;
    }
  }
  spreads.sort((one, other) => one - other);
  return {
    Symmetry: symmetry,
    Maps: spreads.length,
    Refused: tally.refused,
    'At the first attempt': tally.first,
    'Median spread %': spreads[spreads.length >> 1],
    'Worst %': spreads.at(-1)!,
    'Within 5% in all profiles': tally.others,
    'Lost stone found': tally.stone,
    'Lost room found': tally.room,
  };
}

export const benchmark: Benchmark = {
  title: 'Fairness of generated maps, over kinds, climates, sizes, seeds and 2 to 12 players',
  run({ content }) {
    const rows = SYMMETRIES.map((symmetry) => sweep(content, symmetry));
    const unfair = rows.filter((row) => Number(row['Worst %']) > MOST_SPREAD);
    return { rows, misses: unfair.map((row) => `${row.Symmetry}: starts are over ${MOST_SPREAD}% apart`) };
  },
};
