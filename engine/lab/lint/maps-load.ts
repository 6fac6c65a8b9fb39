import { formatOf, readMap } from '../../formats/read-map';
import { attempt, ModFault } from '../../mod/faults';
import type { LintRule } from '../../mod/lint/lint-rule';
import { isLitter } from '../../mod/package/paths';

/** A picture is taken for a height map only in maps/. */
const isMap = (path: string): boolean =>
  formatOf(path) !== undefined && !isLitter(path) && (!/\.png$/i.test(path) || /^maps\//i.test(path));

export const mapsLoad: LintRule = ({ subject: { root, files }, content, error }) => {
  for (const path of Object.keys(files).filter(isMap)) {
    attempt(
      ({ file, line, reason }) => {
        const suggestion = reason.includes('; ')
          ? undefined
          : 'Mend that part of the file, or save the map again from the map editor.';
        error(new ModFault({ file, line }, `the map does not load: ${reason}`, { suggestion }));
      },
      () => readMap(`${root}/${path}`, files[path], content),
    );
  }
};
