import type { Content, ModFiles, Origin } from '../content';
import type { Report } from '../faults';
import type { Rules } from '../rule-types';
import type { Economy } from './economy';

export interface LintContext {
  sources: ModFiles[];
  /** The mod that is being linted. */
  subject: ModFiles;
  /** Both lack whatever could not be loaded. */
  content: Content;
  rules: Rules;
  /** Whether loading found no fault, so that a game can be started from the rules. */
  isPlayable: boolean;
  /** One for each tribe. None while entries are lost, since all that builds on those would be blamed. */
  economies: Economy[];
  /** Whether the subject defines or overrides an entry. */
  isOwn: (entry: Origin) => boolean;
  /** Give these a ModFault with a suggestion. What a rule throws is an error too. */
  error: Report;
  warn: Report;
}

export type LintRule = (context: LintContext) => void;
