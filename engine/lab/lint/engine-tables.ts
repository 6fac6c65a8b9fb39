import { readWorthRules } from '../../ai/site-worth/worth-rules';
import { attempt } from '../../mod/faults';
import type { LintRule } from '../../mod/lint/lint-rule';
import { readSettings } from '../../sim/settings';
import { readThresholds } from '../advisor/advice';

/** The tables that the engine reads when a game starts. */
export const engineTables: LintRule = ({ content, error }) => {
  attempt(error, () => readSettings(content));
  attempt(error, () => readThresholds(content));
  attempt(error, () => readWorthRules(content.tables, content));
};
