import { expect, test } from 'vitest';
import { loadShippedContent } from './shipped-mods';

test('every shipped object, ware, worker and building has a model', async () => {
  const { objects, wares, workers, buildings, models } = await loadShippedContent();
  const drawn = new Set(models.filter(({ parts }) => parts.length > 0).map(({ id }) => id));
  const missing = [objects, wares, workers, buildings]
    .flat()
    .filter(({ id, model = id }) => !drawn.has(model));
  expect(missing.map(({ id }) => id)).toEqual([]);
});
