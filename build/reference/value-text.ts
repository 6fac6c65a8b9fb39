import type { Referent } from '../../engine/mod/schema/fields';
import { id } from '../../engine/mod/schema/fields';
import { type Shape, shapeOf } from '../../engine/mod/schema/shape';
import { code } from './markdown';

const REFERENTS: Partial<Record<Referent, string>> = {
  goods: 'id of a ware or worker',
  objectTags: 'object tag',
  groundTags: 'terrain tag',
  triggers: 'object trigger',
  images: 'picture file',
  audio: 'audio file',
  gltf: 'glTF file',
};

const figure = (value: number): string => value.toLocaleString('en');

/** Zod gives every whole number the bounds of a safe integer, which say nothing. */
const stated = (bound: number | undefined): number | undefined =>
  bound !== undefined && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : undefined;

function range(least: number | undefined, most: number | undefined): string {
  if (least === undefined) return most === undefined ? '' : `up to ${figure(most)}`;
  return most === undefined ? `at least ${figure(least)}` : `${figure(least)} to ${figure(most)}`;
}

function numberText({ type, minimum, exclusiveMinimum, maximum, unit }: Shape): string {
  const above = exclusiveMinimum === undefined ? '' : `above ${exclusiveMinimum}`;
  const limits = range(stated(minimum), stated(maximum));
  const name = type === 'integer' ? 'whole number' : 'number';
  return [name, above, limits && unit ? `${limits} ${unit}` : limits].filter(Boolean).join(', ');
}

function stringText({ refers, local, widget, pattern, maxLength }: Shape): string {
  if (refers) return REFERENTS[refers] ?? `id in ${code(refers)}`;
  if (local) return `id in the scenario's ${code(local)}`;
  if (widget === 'color') return 'colour';
  if (pattern === shapeOf(id).pattern) return 'id';
  return maxLength ? `text, up to ${figure(maxLength)} characters` : 'text';
}

/** What a field takes, with its limits. `linkTo` gives a link for a shape that has a table of its own. */
export function valueText(shape: Shape, linkTo: (shape: Shape) => string | undefined): string {
  const inner = (part: Shape | false | undefined): string => (part ? valueText(part, linkTo) : 'anything');
  const link = linkTo(shape);
  if (link) return link;
  if (shape.anyOf) return shape.anyOf.map(inner).join('; or ');
  if (shape.const !== undefined) return code(JSON.stringify(shape.const));
  if (shape.enum) return shape.enum.map((value) => code(String(value))).join(', ');
  if (shape.prefixItems) return `list of ${shape.prefixItems.length}: ${inner(shape.prefixItems[0])}`;
  switch (shape.type) {
    case 'array':
      return `${['list', range(shape.minItems, shape.maxItems)].filter(Boolean).join(' of ')}: ${inner(shape.items)}`;
    case 'object':
      return `${inner(shape.propertyNames)} → ${inner(shape.additionalProperties)}`;
    case 'string':
      return stringText(shape);
    case 'integer':
    case 'number':
      return numberText(shape);
    case 'boolean':
      return '`true` or `false`';
    case 'null':
      return '`null`';
    default:
      throw new Error(`The reference has no words for ${JSON.stringify(shape)}.`);
  }
}
