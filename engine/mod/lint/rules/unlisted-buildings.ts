import { entryFault } from '../../compile/resolver';
import { isDataFile } from '../../file-kinds';
import type { LintRule } from '../lint-rule';

/** A new building does nothing until a tribe lists it. */
export const unlistedBuildings: LintRule = ({ subject, content, rules, economies, isOwn, warn }) => {
  if (economies.length === 0 || economies.length < content.tribes.length) return;
  const listed = new Set(economies.flatMap(({ types }) => types));
  const unlisted = rules.buildings.filter((type) => !listed.has(type) && isOwn(type.entry));
  if (unlisted.length === 0) return;
  // One that others are "like" may be there only for that.
  const texts = Object.keys(subject.files)
    .filter(isDataFile)
    .map((path) => new TextDecoder().decode(subject.files[path]));
  const patterns = new Set(
    texts.flatMap((text) => Array.from(text.matchAll(/"like"\s*:\s*"([^"]*)"/g), ([, id]) => id)),
  );
  for (const { entry } of unlisted.filter(({ entry }) => !patterns.has(entry.id))) {
    const suggestion = `Add "${entry.id}" to the "buildings" of a tribe.`;
    warn(entryFault(entry, 'no tribe can build this, start with it or upgrade to it', { suggestion }));
  }
};
