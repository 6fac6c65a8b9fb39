import { mapFacts } from '../formats/map-facts';
import { exportFormatOf } from '../formats/write-map';
import { writeMapFile } from '../host/map-files';
import { readMods } from '../host/shipped-mods';
import { InputError } from '../map/input-error';
import { generateMap } from '../survey/generator/generate';
import { type MapPlan, Refusal, usualPlan } from '../survey/generator/plan';
import { keptContent } from './kept-content';
import { factLines } from './info';
import type { MapOptions } from './open-map';
import { printResult, printWarnings, Progress } from './output';

export interface GenerateOptions extends MapOptions, Partial<MapPlan> {
  size?: Pick<MapPlan, 'width' | 'height'>;
  kind?: string;
  name?: string;
}

export async function generate(out: string, options: GenerateOptions): Promise<void> {
  // Refuses an unknown ending before the work, not after.
  exportFormatOf(out);
  const content = keptContent(await readMods(options.mod));
  const progress = new Progress();
  try {
    const plan = { ...usualPlan(content, options.kind), ...options, ...options.size };
    const { map, analysis } = generateMap(plan, content, (attempt, share) =>
      progress.show(`Attempt ${attempt}: ${Math.round(share * 100)}%`),
    );
    progress.clear();
    map.info.name = options.name ?? map.info.name;
    const losses = await writeMapFile(out, map, content);
    printWarnings(out, [...analysis.problems.map(({ message }) => message), ...losses]);
    const facts = mapFacts(map, content);
    printResult(options, facts, () => [...factLines(facts), '', analysis.verdict]);
  } catch (error) {
    progress.clear();
    throw error instanceof Refusal ? new InputError(out, error.message) : error;
  }
}
