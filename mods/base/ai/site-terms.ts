import { type BuildingId, type BuildingInfo, type MapNeed, type SiteTerm, table, tribe } from 'waystead';
import { ids, makersOf, TYPES, WAREHOUSE_IDS } from './roles';

const T = table('ai/sites');

/** What makes a good site for each type. */
export const SITE_TERMS = Object.fromEntries(TYPES.map((type) => [type.id, termsFor(type)]));

function termsFor(type: BuildingInfo): SiteTerm[] {
  const terms: SiteTerm[] = [];
  for (const { key, feature, reach, perMinute } of type.gathers) {
    const isGround = 'ground' in feature;
    const enough = isGround ? reach * reach * T.PLENTY_OF_GROUND : perMinute * T.PLENTY_MINUTES;
    const atLeast = Math.max(1, isGround ? enough * T.LEAST_GROUND : perMinute * T.LEAST_MINUTES);
    const renewers = ids(TYPES.filter((other) => other.renews[key]));
    terms.push({ feature, reach, weight: T.GATHER_WEIGHT, enough, atLeast, cell: 'ai/sites.GATHER_WEIGHT' });
    terms.push(...near(renewers, reach, 'RENEWER_WEIGHT'), ...near([type.id], reach, 'RIVAL_WEIGHT'));
  }
  for (const { key, feature, reach, perMinute } of laterNeeds(type)) {
    if (type.gathers.some((need) => need.key === key)) continue;
    terms.push({
      feature,
      reach,
      weight: T.UPGRADE_WEIGHT,
      enough: perMinute * T.PLENTY_MINUTES,
      cell: 'ai/sites.UPGRADE_WEIGHT',
    });
  }
  const served = TYPES.filter((other) => other.gathers.some(({ key }) => type.renews[key]));
  const suppliers = makersOf(type.uses.flatMap(({ goods }) => goods));
  terms.push(...near(ids(served), T.SERVED_REACH, 'SERVED_WEIGHT'));
  if (type.size === 'mine' || terms.length + suppliers.length === 0) return terms;
  return [
    ...terms,
    ...near(ids(suppliers), T.PARTNER_REACH, 'SUPPLIER_WEIGHT'),
    ...near(WAREHOUSE_IDS, T.PARTNER_REACH, 'WAREHOUSE_WEIGHT'),
  ];
}

/** What its upgrades will gather. */
function laterNeeds(type: BuildingInfo): MapNeed[] {
  const upgrades = new Set([type]);
  for (const { upgradesTo } of upgrades) if (upgradesTo !== null) upgrades.add(tribe.buildings[upgradesTo]);
  return [...upgrades].flatMap(({ gathers }) => gathers);
}

function near(buildings: BuildingId[], reach: number, row: keyof typeof T): SiteTerm[] {
  if (buildings.length === 0) return [];
  return [
    { feature: { buildings }, reach, weight: T[row], enough: T.ENOUGH_PARTNERS, cell: `ai/sites.${row}` },
  ];
}
