import { modelSchema } from './art';
import { buildingSchema } from './building';
import { wareSchema, workerSchema } from './goods';
import { importNamesSchema } from './import-names';
import { campaignSchema, scenarioSchema } from './scenario';
import { soundSchema } from './sound';
import { climateSchema, landformSchema, profileSchema } from './survey';
import { aiSchema, tribeSchema } from './tribe';
import { creatureSchema, fightActionSchema, fightStateSchema } from './war';
import { objectSchema, resourceSchema, terrainSchema } from './world';

/** The top-level keys of a mod's `data/` files. Each maps ids to entries of its schema. */
export const SECTIONS = {
  terrains: terrainSchema,
  resources: resourceSchema,
  objects: objectSchema,
  importNames: importNamesSchema,
  models: modelSchema,
  sounds: soundSchema,
  wares: wareSchema,
  workers: workerSchema,
  creatures: creatureSchema,
  fightStates: fightStateSchema,
  fightActions: fightActionSchema,
  buildings: buildingSchema,
  tribes: tribeSchema,
  ais: aiSchema,
  profiles: profileSchema,
  landforms: landformSchema,
  climates: climateSchema,
  scenarios: scenarioSchema,
  campaigns: campaignSchema,
};

export type Section = keyof typeof SECTIONS;

export const SECTION_NAMES = Object.keys(SECTIONS) as Section[];
