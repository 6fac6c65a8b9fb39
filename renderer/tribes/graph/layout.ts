import Elk, { type ELK, type ElkEdgeSection } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { GraphLink, ProductionGraph } from '../../../engine/mod/production/graph';

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  boxes: Map<string, Point & { width: number; height: number }>;
  routes: (GraphLink & { points: Point[] })[];
}

/** Past this many nodes, a quicker placement is worth its longer lines. */
const LARGE = 200;

/** A building with more end products than this shows them by their icons alone. */
const MOST_NAMED = 4;
export const ICON_ONLY_WIDTH = 30;

export interface SizedNode {
  key: string;
  width: number;
  height: number;
}

const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;

/** Each node is as wide as its name. */
export function sized({ nodes, links }: Pick<ProductionGraph, 'nodes' | 'links'>): SizedNode[] {
  const used = new Set(links.map(({ from }) => from));
  const ends = new Map<string, string[]>();
  for (const { from, to } of links) if (!used.has(to)) ends.set(from, [...(ends.get(from) ?? []), to]);
  const nameless = new Set([...ends.values()].filter(({ length }) => length > MOST_NAMED).flat());
  const { fontSize, fontFamily } = getComputedStyle(document.body);
  return nodes.map(({ key, section, name }) => {
    const isBuilding = section === 'buildings';
    ruler.font = `${isBuilding ? 600 : 400} ${fontSize} ${fontFamily}`;
    const width = Math.min(220, Math.ceil(ruler.measureText(name).width) + (isBuilding ? 46 : 40));
    return { key, width: nameless.has(key) ? ICON_ONLY_WIDTH : width, height: isBuilding ? 28 : 22 };
  });
}

/** Starting a worker takes longer than most layouts. */
const idle: ELK[] = [];

/** Lays a graph out from the top down, in a worker that `signal` ends. */
export async function layOut(nodes: SizedNode[], links: GraphLink[], signal: AbortSignal): Promise<Layout> {
  const elk = idle.pop() ?? new Elk({ workerUrl });
  const stop = (): void => elk.terminateWorker();
  signal.addEventListener('abort', stop);
  const isLarge = nodes.length > LARGE;
  const { children = [], edges = [] } = await elk.layout({
    id: 'tribe',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'DOWN',
      'elk.spacing.nodeNode': '12',
      'elk.spacing.edgeNode': '7',
      'elk.spacing.edgeEdge': '6',
      'elk.layered.spacing.nodeNodeBetweenLayers': '13',
      'elk.layered.spacing.edgeNodeBetweenLayers': '8',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '4',
      'elk.layered.nodePlacement.strategy': isLarge ? 'BRANDES_KOEPF' : 'NETWORK_SIMPLEX',
      'elk.layered.thoroughness': isLarge ? '1' : '12',
    },
    // Links that leave a node share one port, and so one trunk. Those that arrive stay apart, or it would be unclear what feeds what.
    children: nodes.map(({ key, width, height }) => ({
      id: key,
      width,
      height,
      ports: [{ id: `${key} out` }],
    })),
    edges: links.map(({ from, to }, index) => ({
      id: String(index),
      sources: [`${from} out`],
      targets: [to],
      sections: [] as ElkEdgeSection[],
    })),
  });
  signal.removeEventListener('abort', stop);
  idle.push(elk);
  return {
    boxes: new Map(
      children.map(({ id, x = 0, y = 0, width = 0, height = 0 }) => [id, { x, y, width, height }]),
    ),
    routes: edges.map(({ id, sections = [] }) => ({
      ...links[Number(id)],
      points: sections.flatMap(({ startPoint, bendPoints = [], endPoint }) => [
        startPoint,
        ...bendPoints,
        endPoint,
      ]),
    })),
  };
}

const CORNER = 6;

/** An SVG path along points, with rounded corners and an arrowhead. */
export function pathOf(points: Point[]): string {
  const towards = (from: Point, to: Point): string => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const share = length > 0 ? Math.min(0.5, CORNER / length) : 0;
    return `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;
  };
  const steps = points.map((point, at) => {
    if (at === 0 || at === points.length - 1) return `${at === 0 ? 'M' : 'L'}${point.x} ${point.y}`;
    return `L${towards(point, points[at - 1])}Q${point.x} ${point.y} ${towards(point, points[at + 1])}`;
  });
  const back = points.length > 1 && points[points.length - 2].y > points[points.length - 1].y ? 4 : -4;
  return `${steps.join('')}m-3 ${back}l3 ${-back}l3 ${back}`;
}
