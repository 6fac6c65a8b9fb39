import { attempt, ModFault } from '../../mod/faults';
import type { LintRule } from '../../mod/lint/lint-rule';
import { isLitter } from '../../mod/package/paths';
import { mapsIn, readModMap } from '../scenario/sources';

export const mapsLoad: LintRule = ({ subject, content, error }) => {
  for (const path of mapsIn(subject).filter((map) => !isLitter(map))) {
    attempt(
      ({ file, line, reason }) => {
        const suggestion = reason.includes('; ')
          ? undefined
          : 'Mend that part of the file, or save the map again from the map editor.';
        error(new ModFault({ file, line }, `the map does not load: ${reason}`, { suggestion }));
      },
      () => readModMap([subject], content, path),
    );
  }
};
