import type { MapFacts, TileFacts } from '../formats/map-facts';
import { type MapOptions, openMap } from './open-map';
import { printResult, table } from './output';

export async function info(path: string, options: MapOptions): Promise<void> {
  const { facts, tileFacts } = await openMap(path, options);
  printResult(options, tileFacts ?? facts, () => (tileFacts ? tileLines(tileFacts) : factLines(facts)));
}

const count = (value: number): string => value.toLocaleString('en');

const listStarts = ({ starts }: Pick<MapFacts, 'starts'>): string =>
  starts.map((start) => (start ? `(${start.join(', ')})` : 'not placed')).join(' ');

function tileLines(facts: TileFacts): string[] {
  return table([
    ['Name', facts.name],
    ['Size', `${facts.width}×${facts.height} tiles`],
    ['Players', count(facts.players)],
    ['Starts', listStarts(facts)],
    ['Water', `${count(facts.waterTiles)} tiles`],
    ['Land', `${count(facts.landTiles)} tiles`],
    ['Rivers', `${count(facts.rivers)} tiles`],
    ['Huts', count(facts.huts)],
  ]);
}

export function factLines(facts: MapFacts): string[] {
  const nodes = facts.width * facts.height;
  const resources = Object.entries(facts.resourceNodes).map(([id, amount]) => `${id} ${count(amount)}`);
  return table([
    ['Name', facts.name],
    ['Author', facts.author],
    ['Size', `${facts.width}×${facts.height}`],
    ['Players', count(facts.players)],
    ['Starts', listStarts(facts)],
    ['Heights', `${facts.heightMin} to ${facts.heightMax}, mean ${(facts.heightSum / nodes).toFixed(1)}`],
    [
      'Water',
      `${count(facts.waterTriangles)} triangles (${Math.round((facts.waterTriangles / nodes) * 50)}%)`,
    ],
    ['Trees', count(facts.trees)],
    ['Rocks', count(facts.rocks)],
    ['Resource nodes', resources.join(', ')],
  ]);
}
