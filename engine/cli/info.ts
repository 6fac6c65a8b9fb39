import type { MapFacts } from '../formats/map-facts';
import { type MapOptions, openMap } from './open-map';
import { printResult, table } from './output';

export async function info(path: string, options: MapOptions): Promise<void> {
  const { facts } = await openMap(path, options);
  printResult(options, facts, () => factLines(facts));
}

export function factLines(facts: MapFacts): string[] {
  const nodes = facts.width * facts.height;
  const count = (value: number): string => value.toLocaleString('en');
  const resources = Object.entries(facts.resourceNodes).map(([id, amount]) => `${id} ${count(amount)}`);
  return table([
    ['Name', facts.name],
    ['Author', facts.author],
    ['Size', `${facts.width}×${facts.height}`],
    ['Players', count(facts.players)],
    ['Starts', facts.starts.map((start) => (start ? `(${start.join(', ')})` : 'not placed')).join(' ')],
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
