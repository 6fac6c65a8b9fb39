import type { Content } from '../../../engine/mod/content';

const DRAWN = ['terrains', 'resources', 'objects', 'wares', 'workers', 'creatures', 'buildings'] as const;
const LOOKS = ['model', 'look', 'color', 'scale'];

/** The same for two contents that the view draws alike, assets aside, so that a new number costs it nothing. */
export function lookOf(content: Content): string {
  const entries = DRAWN.flatMap((section) =>
    content[section].map((entry) => LOOKS.map((field): unknown => Reflect.get(entry, field))),
  );
  const models = content.models.map((model) => ({ ...model, place: null, lastOverride: null }));
  return JSON.stringify([entries, models]);
}
