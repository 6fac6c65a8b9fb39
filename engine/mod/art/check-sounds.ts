import { indicesOf, Resolver, unknownName } from '../compile/resolver';
import type { Content } from '../content';
import type { Report } from '../faults';

/** Reports a sound or an audio file that is named and missing. */
export function checkSounds(content: Content, report: Report): void {
  const indices = indicesOf(content);
  for (const sound of content.sounds) {
    if (sound.file !== undefined && !Object.hasOwn(content.assets, sound.file))
      report(
        unknownName(
          sound,
          `there is no file "${sound.file}" under assets/`,
          sound.file,
          Object.keys(content.assets),
        ),
      );
  }
  for (const building of content.buildings)
    new Resolver(content, indices, building, report).optional('sound', building.sound);
}
