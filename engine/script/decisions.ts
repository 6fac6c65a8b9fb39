import { z } from 'zod';
import type { WeighedSite } from '../ai/site-search';
import type { Lattice } from '../map/lattice';
import type { Content, Place, Table } from '../mod/content';
import { placesInStack } from './script-fault';

const MAX_LINES = 3;

const text = z.string().transform((value) => value.slice(0, 500));
const node = z.int().min(0);

export const reasonSchema = z.object({
  behaviour: text,
  summary: text,
  node: node.optional(),
  blocker: text.optional(),
  options: z
    .array(z.object({ label: text, score: z.number(), node: node.optional() }))
    .max(100)
    .default([]),
  cells: z.array(text).max(100).default([]),
  withLastSearch: z.boolean().default(false),
  termCells: z.record(z.string(), text).default({}),
  wantedBy: z.object({ behaviour: text, aim: text.optional() }).optional(),
});

const MAX_RING_RADIUS = 128;

const behaviourSchema = z.object({
  name: text,
  units: z.number(),
  indicators: z.unknown(),
  unitKind: text.optional(),
  stopped: text.optional(),
});

const requestSchema = z.object({
  building: text,
  priority: z.number(),
  behaviour: text,
  aim: text.optional(),
  node: node.optional(),
  blocker: text.optional(),
});

const ringSchema = z.object({
  centre: node,
  radius: z.number().transform((steps) => Math.max(0, Math.min(MAX_RING_RADIUS, Math.floor(steps)))),
  labels: z.array(text).min(1).max(1000),
});

export const inspectionSchema = z.object({
  behaviours: z.array(behaviourSchema).max(100),
  blockers: z.array(text).max(100),
  requests: z.array(requestSchema).max(1000).default([]),
  drawings: z
    .array(z.object({ title: text, rings: z.array(ringSchema).max(20) }))
    .max(20)
    .default([]),
});

export type Inspection = z.output<typeof inspectionSchema>;

export interface DecisionOption {
  label: string;
  score: number;
  node?: number;
  /** What each cell added to the score. */
  parts?: Record<string, number>;
}

/** Why an AI did something, or could not. */
export interface Decision {
  /** In ticks. */
  time: number;
  /** From 0. */
  player: number;
  behaviour: string;
  summary: string;
  node?: number;
  blocker?: string;
  /** Whose request it serves, and what for. */
  wantedBy?: { behaviour: string; aim?: string };
  /** The script line that explained it, then those that called that one. */
  lines: Place[];
  options: DecisionOption[];
  /** Names are like `ai/expand.PRIORITY`. */
  cells: { name: string; value: number; description: string; place: Place }[];
}

/** What an AI's reasons refer to. It holds no game, since a decision outlives its match. */
interface Teller {
  lattice: Lattice;
  scripts: Content['scripts'];
  entry: string;
  tables: Record<string, Table>;
  level: string;
}

/** Its details are worked out when they are read, which for most decisions is never. */
export function decisionOf(
  { withLastSearch, termCells, options, cells, ...reason }: z.output<typeof reasonSchema>,
  teller: Teller,
  {
    stack,
    sites,
    ...when
  }: Pick<Decision, 'time' | 'player'> & { stack: string; sites: readonly WeighedSite[] },
): Decision {
  const weighed = (): DecisionOption[] =>
    withLastSearch ? siteOptions(teller.lattice, sites, termCells) : [];
  return {
    ...when,
    ...reason,
    get lines(): Place[] {
      return linesIn(stack, teller);
    },
    get options(): DecisionOption[] {
      return [...options, ...weighed()];
    },
    get cells(): Decision['cells'] {
      return lookUpCells(teller, [...cells, ...weighed().flatMap(({ parts }) => Object.keys(parts ?? {}))]);
    },
  };
}

/** An agent's main script mostly hands explanations on, so its lines count only where there are no others. */
function linesIn(stack: string, { scripts, entry }: Teller): Place[] {
  const frames = placesInStack(stack).filter(({ path }) => Object.hasOwn(scripts, path));
  const others = frames.filter(({ path }) => path !== entry);
  return (others.length > 0 ? others : frames)
    .slice(0, MAX_LINES)
    .map(({ path, line }) => ({ file: scripts[path].file, line }));
}

function siteOptions(
  lattice: Lattice,
  sites: readonly WeighedSite[],
  termCells: Record<string, string>,
): DecisionOption[] {
  return sites.map(({ node, score, parts }) => {
    const byCell: Record<string, number> = {};
    for (const { cell: term, value } of parts) {
      const cell = Object.hasOwn(termCells, term) ? termCells[term] : term;
      if (value !== 0) byCell[cell] = (byCell[cell] ?? 0) + value;
    }
    return { label: `${lattice.x(node)}, ${lattice.y(node)}`, node, score, parts: byCell };
  });
}

/** A row's cell in the column of a level, or else its value. */
export function valueAt({ cells }: Table[string], level: string): number {
  return level in cells ? cells[level] : cells.value;
}

/** Names that are no cell are left out. */
function lookUpCells({ tables, level }: Teller, names: string[]): Decision['cells'] {
  return [...new Set(names)].flatMap((name) => {
    const dot = name.lastIndexOf('.');
    const [path, row] = [name.slice(0, dot), name.slice(dot + 1)];
    if (!Object.hasOwn(tables, path) || !Object.hasOwn(tables[path], row)) return [];
    const { cells, description, place } = tables[path][row];
    if ('value' in cells) return [{ name, value: valueAt(tables[path][row], level), description, place }];
    // A row of a matrix decides by all its cells.
    return Object.entries(cells).flatMap(([column, value]) =>
      value > 0 ? [{ name: `${name}.${column}`, value, description, place }] : [],
    );
  });
}
