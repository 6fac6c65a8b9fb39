import { isDataFile } from '../../file-kinds';
import { attempt, ModFault } from '../../faults';
import { readManifest } from '../../mod-order';
import { checkPaths, isLitter } from '../../package/paths';
import { readPresentation } from '../../package/presentation';
import { SECTION_NAMES } from '../../schema/sections';
import type { LintRule } from '../lint-rule';

const OPENS_A_SECTION = new RegExp(`"(${SECTION_NAMES.join('|')})"\\s*:\\s*\\{`);

/** Files that would be passed over, or would not be found on another system. */
export const fileNames: LintRule = ({ sources, subject, error, warn }) => {
  const { root, files } = subject;
  const paths = Object.keys(files).filter((path) => !isLitter(path));
  attempt(error, () => checkPaths(`${root}/mod.json`, paths));
  attempt(error, () => readPresentation(subject, readManifest(subject)));
  const others = sources.filter((mod) => mod !== subject).flatMap((mod) => Object.keys(mod.files));
  const spellings = new Map(others.map((path) => [path.toLowerCase(), path]));
  for (const path of paths) {
    const place = { file: `${root}/${path}` };
    const original = spellings.get(path.toLowerCase()) ?? path;
    if (/^assets\//i.test(path) && !path.startsWith('assets/'))
      error(
        new ModFault(place, 'only "assets/", in lower case, is loaded', { suggestion: 'Rename the folder.' }),
      );
    else if (original !== path && /^assets\/|\.ts$/i.test(path)) {
      const reason = `this does not override "${original}", since the letter case differs`;
      error(new ModFault(place, reason, { suggestion: `Rename it to "${original}".` }));
    } else if (isStrayData(path, files[path])) {
      const suggestion = 'Move it into "data/", under a name that ends in ".json".';
      warn(new ModFault(place, 'this looks like a data file, but is not loaded', { suggestion }));
    }
  }
};

const isStrayData = (path: string, bytes: Uint8Array): boolean =>
  /(?<!\.map)\.json(c|5|\.txt)?$/i.test(path) &&
  !isDataFile(path) &&
  path !== 'mod.json' &&
  OPENS_A_SECTION.test(new TextDecoder().decode(bytes));
