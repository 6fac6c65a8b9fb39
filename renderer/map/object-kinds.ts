import { isAnimal } from '../../engine/map/edit/placement';
import type { Content, Entry } from '../../engine/mod/content';

type WorldObject = Entry<'objects'>;

/** An object as the palette lists it, with the lesser stages that it stands for. */
export interface ObjectKind {
  object: number;
  /** The young trees that grow into it, or what is left of it after quarrying. */
  stages: number[];
}

/** Animals, huts and lairs, which are mostly placed one by one. */
export const isDweller = (object: WorldObject): boolean =>
  isAnimal(object) || object.lair !== undefined || object.tags.includes('hut');

/** Leaves out the objects that are a stage of another one. */
export function objectKinds({ objects }: Content): ObjectKind[] {
  const indexOf = new Map(objects.map(({ id }, index) => [id, index]));
  const sameModel = (one: WorldObject, other: WorldObject): boolean =>
    (one.model ?? one.id) === (other.model ?? other.id);

  // A stage leads to, or comes from, a larger object with the same model.
  const larger = new Map<number, number>();
  objects.forEach((object, index) => {
    for (const id of [object.after?.becomes, ...Object.values(object.on)]) {
      const next = id ? indexOf.get(id) : undefined;
      if (next === undefined || !sameModel(object, objects[next])) continue;
      if (objects[next].scale > object.scale) larger.set(index, next);
      else if (objects[next].scale < object.scale) larger.set(next, index);
    }
  });
  const largest = (index: number): number => (larger.has(index) ? largest(larger.get(index)!) : index);

  const stages = [...larger.keys()].sort((one, other) => objects[one].scale - objects[other].scale);
  return [...objects.keys()]
    .filter((index) => !larger.has(index))
    .map((object) => ({ object, stages: stages.filter((stage) => largest(stage) === object) }));
}

/** What a scatter brush picks from: each kind equally often, and with `staged`, a third in lesser stages. */
export function mixOf(kinds: ObjectKind[], staged: boolean): number[] {
  const most = staged ? Math.max(0, ...kinds.map(({ stages }) => stages.length)) : 0;
  return kinds.flatMap(({ object, stages }) =>
    Array.from({ length: Math.max(1, 3 * most) }, (_, place) =>
      place < most && stages.length > 0 ? stages[place % stages.length] : object,
    ),
  );
}

/** The kinds with a tag that like this terrain, or the first with that tag if none does. */
export function nativeKinds(content: Content, tag: string, terrain: number): ObjectKind[] {
  const { tags } = content.terrains[terrain];
  const tagged = objectKinds(content).filter(({ object }) => content.objects[object].tags.includes(tag));
  const native = tagged.filter(({ object }) => content.objects[object].prefers.some((t) => tags.includes(t)));
  return native.length > 0 ? native : tagged.slice(0, 1);
}
