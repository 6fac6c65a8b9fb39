import type { Entry } from '../content';
import { attemptEach, ModFault, type Report, throwFault } from '../faults';
import type { Model, Part } from '../schema/art';
import { suggestName } from '../suggest';

const MAX_DEPTH = 16;
const MAX_SHAPES = 2000;
const PLAIN = '#b9ab94';

/** A part whose reused model has become `parts`, and whose colour is "player" or written out. */
export interface ResolvedPart extends Part {
  color: string;
  parts?: ResolvedPart[];
}

export type ModelIndex = ReadonlyMap<string, Model>;

interface Scope {
  /** Named colours that a reused model may define anew. */
  colors: Record<string, string>;
  /** Named colours that a holding part has replaced. */
  replaced: Record<string, string>;
  color: string;
  copies: number;
  depth: number;
}

export function indexModels(models: Entry<'models'>[]): ModelIndex {
  return new Map(models.map((model) => [model.id, model]));
}

/** Reports each model that cannot be built. */
export function checkModels(models: Entry<'models'>[], report: Report = throwFault): void {
  const index = indexModels(models);
  attemptEach(report, models, (model) =>
    resolveModel(model, index, (reason, word, known = []) => {
      const suggestion = word === undefined ? 'Make it simpler.' : suggestName(word, known, 'Define it.');
      const hints = { entry: model, word, missing: word, suggestion };
      throw new ModFault(model.place, `model "${model.id}" ${reason}`, hints);
    }),
  );
}

function refuse(reason: string): never {
  throw new Error(`The model ${reason}`);
}

export function resolveModel(
  model: Model,
  index: ModelIndex,
  fail: (reason: string, name?: string, known?: Iterable<string>) => never = refuse,
): ResolvedPart[] {
  let shapes = 0;

  function resolve(part: Part, outer: Scope): ResolvedPart {
    if (outer.depth > MAX_DEPTH) fail(`holds itself, or nests more than ${MAX_DEPTH} deep`);
    const reused = part.model
      ? (index.get(part.model) ?? fail(`uses the unknown model "${part.model}"`, part.model, index.keys()))
      : null;
    const colors = { ...outer.colors, ...reused?.colors };
    const replaced = { ...part.colors, ...outer.replaced };
    const named = { ...colors, ...replaced };
    let color = part.color ?? outer.color;
    if (Object.hasOwn(named, color)) color = named[color];
    else if (color !== 'player' && !color.startsWith('#'))
      fail(`uses the unknown colour "${color}"`, color, Object.keys(named));

    const copies = outer.copies * (part.repeat?.count ?? 1) * 2 ** (part.mirror?.length ?? 0);
    const inner = reused?.parts ?? part.parts;
    if (!inner?.length) shapes += copies;
    if (shapes > MAX_SHAPES) fail(`has more than ${MAX_SHAPES} shapes`);
    const scope = { colors, replaced, color, copies, depth: outer.depth + 1 };
    return { ...part, color, parts: inner?.map((child) => resolve(child, scope)) };
  }

  const colors = { ...index.get('palette')?.colors, ...model.colors };
  return model.parts.map((part) =>
    resolve(part, { colors, replaced: {}, color: PLAIN, copies: 1, depth: 0 }),
  );
}
