import { tablesFor } from '../../tables/ai-tables';
import type { LintRule } from '../lint-rule';

/** An AI's own tables override rows that exist, within their ranges. */
export const aiTables: LintRule = ({ content, error }) => {
  for (const ai of content.ais) tablesFor(content, ai, error);
};
