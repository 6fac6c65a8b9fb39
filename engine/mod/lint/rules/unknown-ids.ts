import { unknownName } from '../../compile/resolver';
import { choicesFor } from '../../hints/referents';
import { referencesIn } from '../../refactor/references';
import type { LintRule } from '../lint-rule';

/** No game reads these, so loading does not resolve their ids. */
const SECTIONS_OF_THE_EDITOR = ['importNames', 'profiles', 'climates'] as const;

export const unknownIds: LintRule = ({ content, isOwn, error }) => {
  for (const section of SECTIONS_OF_THE_EDITOR) {
    for (const entry of content[section].filter(isOwn)) {
      for (const { refers, id } of referencesIn(section, entry)) {
        const known = choicesFor(content, refers).map((choice) => choice.id);
        if (!known.includes(id)) error(unknownName(entry, `"${id}" is not among the ${refers}`, id, known));
      }
    }
  }
};
