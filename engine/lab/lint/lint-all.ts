import type { ModFiles } from '../../mod/content';
import { lintMod, type LintResult } from '../../mod/lint/lint-mod';
import type { LintRule } from '../../mod/lint/lint-rule';
import { DATA_RULES } from '../../mod/lint/rules';
import { engineTables } from './engine-tables';
import { mapsLoad } from './maps-load';
import { scenariosStart } from './scenarios-start';
import { scriptsLoad } from './scripts-load';

const RULES: LintRule[] = [...DATA_RULES, engineTables, mapsLoad, scriptsLoad, scenariosStart];

/** Every problem of the last of the mods, except for type errors, which the host and the editor find. */
export const lintAll = (sources: ModFiles[]): LintResult => lintMod(sources, RULES);
