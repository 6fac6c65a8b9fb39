import { z } from 'zod';
import { isJsonObject } from '../json-file';
import type { Hints } from './fields';

/** A schema as JSON Schema, with its hints, and with every `$ref` replaced by what it points to. */
export interface Shape extends Hints {
  type?: string | string[];
  title?: string;
  description?: string;
  default?: unknown;
  /** The first is what a form starts a new value with. */
  examples?: unknown[];
  const?: unknown;
  enum?: (string | number)[];
  anyOf?: Shape[];
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | false;
  items?: Shape | false;
  prefixItems?: Shape[];
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
}

interface Unlinked extends Shape {
  $ref?: string;
  $defs?: Record<string, Shape>;
  oneOf?: Shape[];
  allOf?: Shape[];
}

const shapes = new WeakMap<z.ZodType, Shape>();

/** The shape of a recursive schema holds cycles. */
export function shapeOf(schema: z.ZodType): Shape {
  let shape = shapes.get(schema);
  if (!shape) shapes.set(schema, (shape = link(z.toJSONSchema(schema, { io: 'input' }) as Unlinked)));
  return shape;
}

function link(root: Unlinked): Shape {
  const seen = new Set<Shape>();
  const visit = (shape: Unlinked): void => {
    if (seen.has(shape)) return;
    seen.add(shape);
    const target = shape.$ref === '#' ? root : root.$defs?.[shape.$ref?.split('/').at(-1) ?? ''];
    shape.anyOf ??= shape.oneOf;
    for (const base of [target ?? [], shape.allOf ?? []].flat()) {
      visit(base);
      Object.assign(shape, { ...base, ...shape, anyOf: shape.anyOf ?? base.anyOf });
    }
    const { anyOf, properties = {}, propertyNames, additionalProperties, items, prefixItems } = shape;
    const inner = [anyOf, Object.values(properties), propertyNames, additionalProperties, items, prefixItems];
    for (const child of inner.flat()) if (child) visit(child);
  };
  visit(root);
  return root;
}

/** The branch of a union that a value comes closest to. */
export function branchOf({ anyOf = [] }: Shape, value: unknown): Shape {
  return anyOf.reduce((best, branch) => (fit(branch, value) > fit(best, value) ? branch : best));
}

function fit(shape: Shape, value: unknown): number {
  if (shape.anyOf) return fit(branchOf(shape, value), value);
  if (shape.const !== undefined) return shape.const === value ? 3 : -1;
  if (shape.enum) return shape.enum.includes(value as string) ? 3 : -1;
  const type = value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
  if (![shape.type].flat().some((own) => (own === 'integer' ? 'number' : own) === type)) return -1;
  if (!isJsonObject(value) || !shape.properties) return 1;
  return Object.entries(shape.properties).reduce((sum, [key, field]) => {
    if (!(key in value)) return sum - (shape.required?.includes(key) ? 0.01 : 0);
    return sum + (field.const === undefined ? 1 : field.const === value[key] ? 100 : -0.5);
  }, 1);
}
