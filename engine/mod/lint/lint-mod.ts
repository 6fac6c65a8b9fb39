import { InputError } from '../../map/input-error';
import { compileRules } from '../compile/compile-rules';
import type { Content, ModFiles, Origin } from '../content';
import { attempt, type Report } from '../faults';
import { loadContent } from '../load-content';
import { hasEntry } from '../scenario/find';
import { economyOf } from './economy';
import type { LintContext, LintRule } from './lint-rule';
import type { Problem } from './problem';
import { MAX_PROBLEMS, ProblemList, TooManyProblems } from './problem-list';
import { DATA_RULES } from './rules';

export interface LintResult {
  problems: Problem[];
  /** All that could be loaded, for hints and type checks. Null if a manifest is at fault. */
  content: Content | null;
}

/** Every problem of the last of the mods, which is loaded with the others. `lintAll` adds the rules of higher layers. */
export function lintMod(sources: ModFiles[], lintRules: LintRule[] = DATA_RULES): LintResult {
  const subject = sources[sources.length - 1];
  const list = new ProblemList(sources);
  const error: Report = (fault, lost) => list.add('error', fault, lost);
  const isOwn = (entry: Origin): boolean => hasEntry(subject, entry);
  let content: Content | null = null;
  try {
    content = attempt(error, () => loadContent(sources, error)) ?? null;
    if (content) {
      const rules = compileRules(content, error);
      const economies = list.lost.size > 0 ? [] : rules.tribes.map((tribe) => economyOf(rules, tribe));
      const isPlayable = list.isEmpty;
      const warn: Report = (fault) => list.add('warning', fault);
      const context: LintContext = {
        sources,
        subject,
        content,
        rules,
        isPlayable,
        economies,
        isOwn,
        error,
        warn,
      };
      for (const rule of lintRules) attempt(error, () => rule(context));
    }
    return { problems: list.problems(), content };
  } catch (thrown) {
    if (!(thrown instanceof TooManyProblems)) throw thrown;
    const last = new ProblemList(sources);
    const reason = `there are more than ${MAX_PROBLEMS} problems; mend these to see the rest`;
    last.add('error', new InputError(`${subject.root}/mod.json`, reason));
    return { problems: [...list.problems(), ...last.problems()], content };
  }
}
