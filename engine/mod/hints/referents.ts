import { ASSET_ENDINGS, PICTURE_ENDINGS } from '../art/asset-kinds';
import type { Content } from '../content';
import type { Referent } from '../schema/fields';
import type { Section } from '../schema/sections';

/** An id, tag or path that a field may hold. */
export interface Choice {
  id: string;
  name?: string;
}

const ENDINGS = { ...ASSET_ENDINGS, images: PICTURE_ENDINGS };

const distinct = (ids: string[]): Choice[] => [...new Set(ids)].map((id) => ({ id }));

/** What the loaded mods offer for a field. */
export function choicesFor(content: Content, referent: Referent | Section): Choice[] {
  switch (referent) {
    case 'goods':
      return [...content.wares, ...content.workers];
    case 'objectTags':
      return distinct(content.objects.flatMap(({ tags }) => tags));
    case 'groundTags':
      return distinct(content.terrains.flatMap((terrain) => [terrain.class, ...terrain.tags]));
    case 'triggers':
      return distinct(content.objects.flatMap(({ on }) => Object.keys(on)));
    case 'images':
    case 'audio':
    case 'gltf':
      return distinct(
        Object.keys(content.assets).filter((path) =>
          ENDINGS[referent].some((ending) => path.toLowerCase().endsWith(ending)),
        ),
      );
    default:
      return content[referent];
  }
}
