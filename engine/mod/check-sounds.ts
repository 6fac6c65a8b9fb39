import type { Content } from './content';
import { indicesOf, Resolver } from './resolver';

/** Throws an InputError for a sound or an audio file that is named and missing. */
export function checkSounds(content: Content): void {
  const indices = indicesOf(content);
  for (const sound of content.sounds) {
    if (sound.file !== undefined && !Object.hasOwn(content.assets, sound.file))
      throw new Resolver(content, indices, sound).fault(`there is no file "${sound.file}" under assets/`);
  }
  for (const building of content.buildings)
    new Resolver(content, indices, building).index('sound', building.sound);
}
