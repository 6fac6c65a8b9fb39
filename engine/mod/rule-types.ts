import type { WarRules } from './compile/compile-war';
import type { Content, Entry } from './content';

// Content with every id resolved to an index. NONE stands for "no such thing".

export interface Amount {
  good: number;
  count: number;
}

/** A ware or a kind of worker. Wares come first, so a ware's index is the same as in the content. */
export interface Good {
  index: number;
  id: string;
  name: string;
  targetStock: number;
  /** Null for a ware. */
  worker: Entry<'workers'> | null;
  /** What a warehouse makes this worker from. */
  cost: Amount[];
  becomes: number;
  /** This worker, then its seniors. */
  standIns: number[];
  /** Whether some worker is made from it. */
  equips: boolean;
}

export type Condition =
  | { kind: 'needed'; good: number }
  | { kind: 'inStock'; good: number; count: number }
  | { kind: 'needsExperience' }
  | { kind: 'and' | 'or'; parts: Condition[] }
  | { kind: 'not'; part: Condition };

export interface Work {
  find: 'object' | 'resource' | 'ground';
  /** The tag or resource id that is looked for. */
  sought: string;
  /** By object or terrain: 1 where it has the tag. */
  matches: Uint8Array;
  resource: number;
  action: 'take' | 'transform' | 'place' | 'restock' | 'terrain';
  /** For `transform`, each object's successor. For `place`, the objects to choose from. */
  objects: number[];
  /** The amount to restock, or the new terrain. */
  value: number;
  reach: number;
  seconds: number;
  walk: boolean;
  yield: number;
  whenEmpty: number;
}

export interface Need {
  /** Any of these will do. */
  goods: number[];
  count: number;
}

export type Step =
  | { kind: 'consume'; needs: Need[] }
  | { kind: 'wait'; seconds: number }
  | { kind: 'produce'; outputs: Amount[] }
  | { kind: 'train'; level: number }
  | { kind: 'work'; work: Work };

export interface Recipe {
  when: Condition | null;
  steps: Step[];
  /** All steps together. */
  needs: Need[];
  outputs: Amount[];
  trains: number[];
  works: Work[];
}

export interface BuildingType {
  index: number;
  entry: Entry<'buildings'>;
  cost: Amount[];
  crew: number[];
  recipes: Recipe[];
  /** Each input of its recipes, with how many it keeps at hand. */
  holds: Amount[];
  /** The soldier levels that its recipes raise. */
  trains: number[];
  /** Whether some of its inputs are people. */
  takesPeople: boolean;
  produces: boolean;
  upgrade: { to: number; cost: Amount[] } | null;
}

export interface ObjectType {
  entry: Entry<'objects'>;
  /** What `after` turns it into. */
  becomes: number;
  offspring: number;
  /** Without tags, it gives way to whatever is placed. */
  isScenery: boolean;
}

export interface Tribe {
  entry: Entry<'tribes'>;
  headquarters: number;
  buildings: number[];
  settler: number;
  carrier: number;
  packAnimal: number;
  builder: number;
  soldier: number;
  scout: number;
  wagon: number;
  stock: Amount[];
  transportOrder: number[];
}

export interface Rules {
  content: Content;
  goods: Good[];
  buildings: BuildingType[];
  objects: ObjectType[];
  tribes: Tribe[];
  war: WarRules;
  goodIndex: ReadonlyMap<string, number>;
  buildingIndex: ReadonlyMap<string, number>;
}
