import type { BuildingType, Rules } from '../../../engine/mod/rule-types';

/** What a building makes and needs, in a few words. */
export function purposeOf({ goods }: Rules, { entry, recipes }: BuildingType): string {
  const nameOf = (good: number): string => goods[good].name.toLowerCase();
  const listed = (names: string[]): string => [...new Set(names)].join(', ');
  const makes = listed(recipes.flatMap(({ outputs }) => outputs.map(({ good }) => nameOf(good))));
  const needs = listed(
    recipes.flatMap((recipe) => recipe.needs.map((need) => need.goods.map(nameOf).join('/'))),
  );
  if (makes) return needs ? `${needs} → ${makes}` : `Makes ${makes}`;
  if (entry.territory > 0 && entry.garrison > 0) return `Holds land with up to ${entry.garrison} soldiers`;
  return entry.housing > 0 && !entry.storage
    ? `Houses ${entry.housing}`
    : entry.description.replace(/\.$/, '');
}
