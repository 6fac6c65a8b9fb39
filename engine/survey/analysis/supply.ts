import { Footing, Occupant, SPACE_REACH } from '../../map/build-space';
import { chance } from '../../map/chance';
import { resourceFits } from '../../map/edit/placement';
import { NONE } from '../../map/lattice';
import { indexFor, type Measure } from '../content';
import { depositAt, yieldsOf } from './measures';
import type { Reach } from './reach';
import type { Fix } from './report';
import type { Survey } from './survey';

/** New trees and rocks leave the first buildings their room. */
const YARD = 6;
const HARBOUR_YARD = SPACE_REACH + 1;
/** This share of a patch stays open, so that workers get in. */
const GAPS = 0.4;
const LEAST_SHARE = 0.25;

/** A fix that brings a start `wanted` more of a measure, as far as its land allows. */
export function planSupply(survey: Survey, reach: Reach, rule: Measure, wanted: number): Fix | undefined {
  const { counts } = rule;
  if (typeof counts === 'string') return undefined;
  const label = `Add ${rule.name.toLowerCase()}`;
  const fix =
    'tag' in counts
      ? planObjects(survey, reach, counts.tag, rule.remedy, wanted)
      : planDeposit(
          survey,
          reach,
          indexFor(survey.palette, 'resources', counts.resource, survey.profile),
          wanted,
        );
  return fix && fix.nodes.length > 0 ? { label, ...fix } : undefined;
}

type Plan<Kind> = Omit<Extract<Fix, { kind: Kind }>, 'label'>;

/** Grows the nearest patch of such objects, or starts one. */
function planObjects(
  survey: Survey,
  { nodes, steps, shares }: Reach,
  tag: string,
  remedy: string | undefined,
  wanted: number,
): Plan<'objects'> | undefined {
  const { map, palette, profile, lattice, ground } = survey;
  const yields = yieldsOf(palette, tag);
  const counted = (object: number): boolean => yields[object] > 0 && !palette.objects[object].after;
  const kin = nodes.find((node, at) => steps[at] <= profile.near && counted(map.objects[node]));
  const usual = remedy === undefined ? NONE : indexFor(palette, 'objects', remedy, profile);
  const own = [...new Set(map.objects)].filter(counted).sort((one, other) => yields[other] - yields[one]);
  const local = kin === undefined ? NONE : map.objects[kin];
  const object = own.length === 0 ? usual : yields[local] === yields[own[0]] ? local : own[0];
  if (!(yields[object] > 0)) return undefined;

  const isFree = (node: number, at: number): boolean =>
    steps[at] >= YARD &&
    shares[at] >= LEAST_SHARE &&
    ground.footings[node] === Footing.building &&
    ground.occupants[node] === Occupant.none &&
    map.harbours.every((harbour) => lattice.distance(harbour, node) > HARBOUR_YARD);
  const free = [...nodes.keys()].filter((at) => isFree(nodes[at], at));
  const heart = kin ?? nodes[free.find((at) => steps[at] > YARD + 1) ?? free[0]];
  const away = (at: number): number => lattice.distance(heart, nodes[at]);
  const chosen: number[] = [];
  for (const at of free.sort((one, other) => away(one) - away(other))) {
    if (wanted <= 0) break;
    if (chance(nodes[at], object, 0) < GAPS) continue;
    chosen.push(nodes[at]);
    wanted -= shares[at] * yields[object];
  }
  return { kind: 'objects', nodes: chosen, object };
}

/** Enriches the start's deposits, and lays new ones on ground that holds nothing. */
function planDeposit(
  survey: Survey,
  { nodes, shares }: Reach,
  resource: number,
  wanted: number,
): Plan<'resource'> {
  const { map, palette } = survey;
  const { maxAmount } = palette.resources[resource];
  const plan: Plan<'resource'> = { kind: 'resource', resource, nodes: [], amount: maxAmount };
  for (const held of [resource, NONE]) {
    for (let at = 0; at < nodes.length && wanted > 0; at++) {
      const node = nodes[at];
      if (map.resources[node] !== held || shares[at] < LEAST_SHARE || !resourceFits(survey, node, resource))
        continue;
      const amount = depositAt(survey, resource, node);
      if (amount >= maxAmount) continue;
      plan.nodes.push(node);
      wanted -= shares[at] * (maxAmount - amount);
    }
  }
  return plan;
}
