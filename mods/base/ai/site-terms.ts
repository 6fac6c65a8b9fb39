import { type BuildingInfo, type SiteTerm, table, tribe } from 'waystead';
import { ids, TYPES, WAREHOUSE_IDS } from './roles';

const T = table('ai/sites');

/** What makes a good site for each type. */
export const SITE_TERMS: Record<string, SiteTerm[]> = Object.fromEntries(
  TYPES.map((type) => [type.id, termsFor(type)]),
);

function termsFor(type: BuildingInfo): SiteTerm[] {
  const near = (types: string[], reach: number, weight: number): SiteTerm[] =>
    types.length > 0 ? [{ feature: { buildings: types }, reach, weight, enough: 2 }] : [];
  const terms: SiteTerm[] = [];
  for (const { key, feature, reach, perMinute } of type.gathers) {
    const isGround = 'ground' in feature;
    const renewers = ids(TYPES.filter((other) => other.renews[key]));
    const enough = isGround ? reach * reach * T.PLENTY_OF_GROUND : perMinute * T.PLENTY_MINUTES;
    const atLeast = isGround ? enough * T.LEAST_GROUND : perMinute * T.LEAST_MINUTES;
    terms.push({ feature, reach, weight: T.GATHER_WEIGHT, enough, atLeast });
    terms.push(...near(renewers, reach, T.RENEWER_WEIGHT), ...near([type.id], reach, -T.RIVAL_WEIGHT));
  }
  const served = TYPES.filter((other) => other.gathers.some(({ key }) => type.renews[key]));
  const suppliers = type.uses.flatMap(({ goods }) => goods.flatMap((good) => tribe.goods[good].makers));
  terms.push(...near(ids(served), T.SERVED_REACH, T.SERVED_WEIGHT));
  if (type.size === 'mine' || terms.length + suppliers.length === 0) return terms;
  return [
    ...terms,
    ...near(suppliers, T.PARTNER_REACH, T.SUPPLIER_WEIGHT),
    ...near(WAREHOUSE_IDS, T.PARTNER_REACH, T.WAREHOUSE_WEIGHT),
  ];
}
