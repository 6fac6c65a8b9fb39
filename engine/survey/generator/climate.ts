import type { Entry } from '../../mod/content';
import { indexFor, type SurveyContent } from '../content';

type Indexed<Ids> = { [Role in keyof Ids]: Ids[Role] extends string ? number : number[] };

/** A climate with palette indices in place of its ids. */
export interface Climate {
  terrains: Indexed<Entry<'climates'>['terrains']>;
  objects: Indexed<Entry<'climates'>['objects']>;
  ores: { resource: number; weight: number; maxAmount: number }[];
  fish: { resource: number; maxAmount: number };
}

export function resolveClimate(content: SurveyContent, entry: Entry<'climates'>): Climate {
  const indexed = <Section extends 'terrains' | 'objects'>(section: Section): Climate[Section] => {
    const index = (id: string): number => indexFor(content, section, id, entry);
    const roles = Object.entries<string | string[]>(entry[section]);
    return Object.fromEntries(
      roles.map(([role, ids]) => [role, Array.isArray(ids) ? ids.map(index) : index(ids)]),
    ) as Climate[Section];
  };
  const deposit = (id: string): Climate['fish'] => {
    const resource = indexFor(content, 'resources', id, entry);
    return { resource, maxAmount: content.resources[resource].maxAmount };
  };
  return {
    terrains: indexed('terrains'),
    objects: indexed('objects'),
    ores: Object.entries(entry.ores).map(([id, weight]) => ({ ...deposit(id), weight })),
    fish: deposit(entry.fish),
  };
}
