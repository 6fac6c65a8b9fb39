import { z } from 'zod';
import type { Content } from '../content';
import type { Hints, Referent } from '../schema/fields';
import { manifestSchema } from '../schema/manifest';
import { type Section, SECTION_NAMES, SECTIONS } from '../schema/sections';
import { choicesFor } from './referents';

/** JSON Schema, draft 7, as far as it is changed here. */
interface Schema extends Hints {
  [keyword: string]: unknown;
  description?: string;
  properties?: Record<string, Schema>;
  propertyNames?: Schema;
  additionalProperties?: Schema | boolean;
  definitions?: Record<string, Schema>;
  allOf?: Schema[];
}

export interface JsonSchemas {
  /** For `mod.json`. */
  manifest: object;
  /** For each file in `data/`. */
  data: object;
}

const LOOSE = { allowComments: true, allowTrailingCommas: true };
const REMOVAL = { const: false, doNotSuggest: true };

const pointer = (name: string): Schema => ({ $ref: `#/definitions/${name}` });

/** What does not depend on the loaded mods is made once. */
let fixed: { manifest: Schema; data: Schema; referents: Set<Referent | Section> } | undefined;

/**
 * Schemas for editors, with descriptions and the loaded ids. The ids only complete: lint judges them, since a schema
 * on disk may be older than the mod.
 */
export function jsonSchemas(content: Content): JsonSchemas {
  const { manifest, data, referents } = (fixed ??= convert());
  const ids = [...referents].flatMap((referent): [string, Schema][] => {
    const choices = choicesFor(content, referent);
    const values = {
      enum: choices.map(({ id }) => id),
      enumDescriptions: choices.map(({ name = '' }) => name),
    };
    return [
      [`${referent}-value`, choices.length > 0 ? { anyOf: [values, {}] } : {}],
      [
        `${referent}-key`,
        { properties: Object.fromEntries(choices.map(({ id, name }) => [id, { description: name }])) },
      ],
    ];
  });
  const mods = content.mods.map(
    ({ id, name, version }) => [id, { description: name, default: `^${version}` }] as const,
  );
  const dependencies = { ...manifest.properties?.dependencies, properties: Object.fromEntries(mods) };
  return {
    manifest: { ...manifest, ...LOOSE, properties: { ...manifest.properties, dependencies } },
    data: { ...data, ...LOOSE, definitions: { ...data.definitions, ...Object.fromEntries(ids) } },
  };
}

function convert(): NonNullable<typeof fixed> {
  const options = { io: 'input', target: 'draft-7' } as const;
  const sections = SECTION_NAMES.map(
    (section) => [section, z.record(z.string(), SECTIONS[section])] as const,
  );
  const whole = z.strictObject({ $schema: z.string(), ...Object.fromEntries(sections) }).partial();
  const data = z.toJSONSchema(whole, options) as Schema;
  const referents = new Set<Referent | Section>(SECTION_NAMES);
  addCompletions(data, referents);
  for (const section of SECTION_NAMES) {
    const entries = data.properties?.[section] ?? {};
    const entry = entries.additionalProperties as Schema;
    const like = { description: 'Starts as a copy of this entry.', allOf: [pointer(`${section}-value`)] };
    entries.additionalProperties = { ...loosen(entry), properties: { like, ...loosen(entry).properties } };
    entries.allOf = [pointer(`${section}-key`)];
  }
  return { manifest: z.toJSONSchema(manifestSchema, options) as Schema, data, referents };
}

function addCompletions(node: object, referents: Set<string>): void {
  for (const child of Object.values(node) as unknown[])
    if (typeof child === 'object' && child !== null) addCompletions(child, referents);
  const schema = node as Schema;
  const named = { value: schema.refers, key: schema.propertyNames?.refers };
  for (const [role, referent] of Object.entries(named)) {
    if (typeof referent !== 'string') continue;
    referents.add(referent);
    (schema.allOf ??= []).push(pointer(`${referent}-${role}`));
  }
}

/** An entry may override another: then it leaves fields out, and removes some with `false`. Lists are always whole. */
function loosen(schema: Schema): Schema {
  const removable = (field: Schema): Schema => ({
    description: field.description,
    anyOf: [loosen(field), REMOVAL],
  });
  const { properties, additionalProperties: others } = schema;
  if (schema.type !== 'object') return schema;
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, removable(field)] as const);
  return {
    ...schema,
    required: [],
    properties: Object.fromEntries(fields),
    additionalProperties: typeof others === 'object' ? removable(others) : others,
  };
}
