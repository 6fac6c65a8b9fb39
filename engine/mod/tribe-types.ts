import type { BuildingType, Rules, Tribe } from './rule-types';

/** Every type that a tribe can build, start with or upgrade to. */
export function typesOf(rules: Rules, tribe: Tribe): BuildingType[] {
  const types = new Set([tribe.headquarters, ...tribe.buildings].map((index) => rules.buildings[index]));
  for (const { upgrade } of types) if (upgrade) types.add(rules.buildings[upgrade.to]);
  return [...types];
}
