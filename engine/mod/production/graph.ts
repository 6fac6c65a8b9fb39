import { indexBy, reach } from '../../util/collections';
import { renews } from '../flows';
import type { Rules, Tribe } from '../rule-types';
import { typesOf } from '../tribe-types';
import { processesOf } from './processes';

export interface GraphNode {
  /** `SECTION/ID` */
  key: string;
  section: 'wares' | 'workers' | 'buildings';
  id: string;
  name: string;
}

export interface GraphLink {
  from: string;
  to: string;
  /** An `option` is one of several inputs that will do. `renews` leads from a planter to a gatherer. */
  kind: 'flow' | 'option' | 'renews';
}

export interface ProductionGraph {
  nodes: GraphNode[];
  links: GraphLink[];
  /** What each process of a building takes and gives, by node. A chain passes a building only along these. */
  passages: { building: string; takes: string[]; gives: string[] }[];
}

/** A tribe's working buildings, and the goods that go in and out of them. */
export function productionGraph(rules: Rules, tribe: Tribe): ProductionGraph {
  const nodes = new Map<string, GraphNode>();
  const links = new Map<string, GraphLink>();
  const node = (section: GraphNode['section'], { id, name }: { id: string; name: string }): string => {
    const key = `${section}/${id}`;
    nodes.set(key, { key, section, id, name });
    return key;
  };
  const good = (index: number): string =>
    node(rules.goods[index].worker ? 'workers' : 'wares', rules.goods[index]);
  const link = (from: string, to: string, kind: GraphLink['kind']): void =>
    void links.set(`${from} ${to}`, { from, to, kind });

  const processes = typesOf(rules, tribe).flatMap((type) => processesOf(rules, type, 1));
  const planters = processes.filter(({ makes, works }) => makes.size === 0 && works.length > 0);
  const passages = processes.map(({ type, uses, makes, works }) => {
    const building = node('buildings', type.entry);
    // A rank that the building itself trains soldiers up to would only lead back into it.
    const inputs = uses.filter(
      ({ goods: [first] }) => !type.trains.some((rank) => rules.goods[rank].becomes === first),
    );
    for (const { goods } of inputs)
      for (const input of goods) link(good(input), building, goods.length > 1 ? 'option' : 'flow');
    const gives = [...makes.keys()].map(good);
    for (const output of gives) link(building, output, 'flow');
    const helpers = planters
      .filter(
        (other) =>
          other.type !== type &&
          other.works.some((one) => works.some(({ work }) => renews(rules, one.work, work))),
      )
      .map((other) => node('buildings', other.type.entry));
    for (const helper of helpers) link(helper, building, 'renews');
    return {
      building,
      takes: [...uses.flatMap(({ goods }) => goods.map(good)), ...helpers],
      gives: [building, ...gives],
    };
  });
  return { nodes: [...nodes.values()], links: [...links.values()], passages };
}

/** A node, all that goes into it, and all that it goes into. */
export function chainOf({ passages }: ProductionGraph, key: string): Set<string> {
  const follow = (from: 'takes' | 'gives', to: 'takes' | 'gives'): string[] => {
    const onward = indexBy(passages, (passage) => passage[from]);
    const starts = [...(onward.get(key) ?? []), ...passages.filter(({ building }) => building === key)];
    const passed = reach(starts, (passage) => passage[to].flatMap((node) => onward.get(node) ?? []));
    return [...passed].flatMap((passage) => [passage.building, ...passage[to]]);
  };
  return new Set([key, ...follow('takes', 'gives'), ...follow('gives', 'takes')]);
}
