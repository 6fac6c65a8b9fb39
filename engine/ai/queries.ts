import { z } from 'zod';

// What scripts may ask the toolkit. They are not trusted, so every reach and list has a bound.

const id = z.string().max(64);
const ids = z.array(id).max(1000);
/** Rounded, since it often comes from a table's cell. */
export const reachSchema = z.number().min(0).max(64).transform(Math.round);
const nodeSchema = z.int().min(0);

export const featureSchema = z.compile(
  z.union([
    z.object({ tag: id }),
    z.object({ resource: id }),
    z.object({ ground: id }),
    z.object({ buildings: ids }),
    z.object({ land: z.enum(['free', 'enemy']) }),
  ]),
);

const termSchema = z.object({
  feature: featureSchema,
  reach: reachSchema,
  weight: z.number(),
  enough: z.number().positive(),
  atLeast: z.number().default(0),
  atMost: z.number().default(Infinity),
  unclaimed: z.boolean().default(false),
  cell: z.string().max(200).optional(),
});

export const siteQuerySchema = z.compile(
  z.object({
    building: id,
    terms: z.array(termSchema).max(32),
    near: z
      .object({
        node: nodeSchema,
        weight: z.number(),
        spacing: z.number().positive().default(1),
        within: z.number().default(Infinity),
      })
      .optional(),
    roadStepCost: z.number(),
    maxRoadSteps: reachSchema,
    wasteCost: z.number(),
  }),
);

export const buildingFilterSchema = z.compile(z.object({ types: ids.optional(), idle: id.optional() }));

export type Feature = z.output<typeof featureSchema>;
export type SiteTerm = z.output<typeof termSchema>;
export type SiteQuery = z.output<typeof siteQuerySchema>;
export type BuildingFilter = z.output<typeof buildingFilterSchema>;
