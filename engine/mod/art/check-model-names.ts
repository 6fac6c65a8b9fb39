import { indicesOf, Resolver } from '../compile/resolver';
import type { Content } from '../content';
import type { Report } from '../faults';

/** An entry without a model gets a stand-in, but one that names a model must mean one that exists. */
export function checkModelNames(content: Content, report: Report): void {
  const { objects, wares, workers, creatures, buildings } = content;
  const indices = indicesOf(content);
  for (const entry of [...objects, ...wares, ...workers, ...creatures, ...buildings])
    new Resolver(content, indices, entry, report).optional('model', entry.model);
}
