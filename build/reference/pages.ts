import type { Content } from '../../engine/mod/content';
import { manifestSchema } from '../../engine/mod/schema/manifest';
import { stepSchema } from '../../engine/mod/schema/scenario';
import { actionSchema } from '../../engine/mod/schema/scenario-actions';
import { conditionSchema, eventSchema } from '../../engine/mod/schema/scenario-conditions';
import { place } from '../../engine/mod/schema/scenario-fields';
import { SECTIONS } from '../../engine/mod/schema/sections';
import { page } from './markdown';
import { schemaBlocks } from './schema-blocks';
import { scriptBlocks } from './script-blocks';
import { baseTableBlocks } from './table-blocks';

const SCRIPT_PAGES = { 'api.d.ts': 'ai-api.md', 'scenario.d.ts': 'scenario-api.md' };
const SCHEMAS = '`engine/mod/schema`';
const NOTATION = '"A → B" is an object with keys of A and values of B.';

/** The files of docs/reference, by name. */
export function referencePages(shipped: Content): Record<string, string> {
  const { scenarios, campaigns, ...sections } = SECTIONS;
  return {
    'data.md': page(
      'Data fields',
      'The fields of `mod.json`, and of the entries in each section of a data file. Any entry can also have ' +
        `\`like\`; [Mods](../mods.md) explains that, ids and overriding. ${NOTATION}`,
      SCHEMAS,
      schemaBlocks({ 'mod.json': manifestSchema, ...sections }),
    ),
    'scenarios.md': page(
      'Scenario fields',
      `The sections \`scenarios\` and \`campaigns\`. [Scenarios](../scenarios.md) explains how they run. ${NOTATION}`,
      SCHEMAS,
      schemaBlocks({
        scenarios,
        campaigns,
        Places: place,
        Events: eventSchema,
        Conditions: conditionSchema,
        Actions: actionSchema,
        Steps: stepSchema,
      }),
    ),
    [SCRIPT_PAGES['api.d.ts']]: page(
      'AI script API',
      "What an [AI's](../ai.md) scripts import from `'waystead'`. The script's default export is an " +
        '[Agent](#interface-agent), which acts through [Game](#interface-game).',
      '`engine/script/api.d.ts`',
      scriptBlocks('api.d.ts', SCRIPT_PAGES),
    ),
    [SCRIPT_PAGES['scenario.d.ts']]: page(
      'Scenario script API',
      "What a [scenario's script](../scenarios.md#scripts) imports from `'waystead'`, beside " +
        '[`table`](ai-api.md#function-table) and [`log`](ai-api.md#function-log). It acts through ' +
        '[ScenarioGame](#interface-scenariogame). Players are numbered from 1, and the default is 1.',
      '`engine/script/scenario.d.ts`',
      scriptBlocks('scenario.d.ts', SCRIPT_PAGES),
    ),
    'tables.md': page(
      'Shipped tables',
      'The numbers of the base mod. To change one, give your mod a [table](../tables.md) of the same path with just that row.',
      '`mods/base`',
      baseTableBlocks(shipped),
    ),
  };
}
