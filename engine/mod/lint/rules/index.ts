import type { LintRule } from '../lint-rule';
import { aiTables } from './ai-tables';
import { economyStarts } from './economy-starts';
import { fileNames } from './file-names';
import { scenarioPlots } from './scenario-plots';
import { textEncoding } from './text-encoding';
import { toolSources } from './tool-sources';
import { translations } from './translations';
import { undeclaredDependencies } from './undeclared-dependencies';
import { unknownIds } from './unknown-ids';
import { unlistedBuildings } from './unlisted-buildings';
import { unmadeGoods } from './unmade-goods';
import { unusedWares } from './unused-wares';

/** What lint checks beyond loading. Rules that need maps, scripts or the simulation are in engine/lab/lint. */
export const DATA_RULES: LintRule[] = [
  fileNames,
  textEncoding,
  undeclaredDependencies,
  unknownIds,
  aiTables,
  unmadeGoods,
  toolSources,
  unusedWares,
  unlistedBuildings,
  economyStarts,
  scenarioPlots,
  translations,
];
