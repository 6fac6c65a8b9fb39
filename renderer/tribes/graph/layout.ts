import Elk, { type ElkEdgeSection } from 'elkjs/lib/elk-api.js';
import workerUrl from 'elkjs/lib/elk-worker.min.js?url';
import type { GraphLink, GraphNode } from '../../../engine/mod/production/graph';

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

export const sizeOf = (section: GraphNode['section']): { width: number; height: number } =>
  section === 'buildings' ? { width: 132, height: 40 } : { width: 104, height: 26 };

/** Lays a graph out from left to right, in a worker that `signal` ends. */
export async function layOut(
  nodes: Pick<GraphNode, 'key' | 'section'>[],
  links: GraphLink[],
  signal: AbortSignal,
): Promise<Layout> {
  const elk = new Elk({ workerUrl });
  signal.addEventListener('abort', () => elk.terminateWorker());
  const isLarge = nodes.length > LARGE;
  const { children = [], edges = [] } = await elk.layout({
    id: 'tribe',
    layoutOptions: {
      'elk.algorithm': 'layered',
      'elk.direction': 'RIGHT',
      'elk.spacing.nodeNode': '9',
      'elk.spacing.edgeNode': '7',
      'elk.spacing.edgeEdge': '6',
      'elk.layered.spacing.nodeNodeBetweenLayers': '20',
      'elk.layered.spacing.edgeNodeBetweenLayers': '10',
      'elk.layered.spacing.edgeEdgeBetweenLayers': '6',
      'elk.layered.mergeEdges': 'true',
      'elk.layered.nodePlacement.strategy': isLarge ? 'BRANDES_KOEPF' : 'NETWORK_SIMPLEX',
      'elk.layered.thoroughness': isLarge ? '1' : '12',
    },
    children: nodes.map(({ key, section }) => ({ id: key, ...sizeOf(section) })),
    edges: links.map(({ from, to }, index) => ({
      id: String(index),
      sources: [from],
      targets: [to],
      sections: [] as ElkEdgeSection[],
    })),
  });
  elk.terminateWorker();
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
  const back = points.length > 1 && points[points.length - 2].x > points[points.length - 1].x ? 4 : -4;
  return `${steps.join('')}m${back} -3l${-back} 3l${back} 3`;
}
