import type { Content } from '../../../engine/mod/content';
import { isDrawn, sectionsOf } from '../../../engine/mod/refactor/references';
import type { Referent } from '../../../engine/mod/schema/fields';
import type { Section } from '../../../engine/mod/schema/sections';
import { ASSET_ENDINGS, isAssetKind } from '../../../engine/mod/art/asset-kinds';
import { iconOf, modelIcon, pictureUrl } from '../../viewport/icons';
import type { DrawnSection } from '../../viewport/models/library';
import type { Option } from './form';

const lists = new WeakMap<Content, Map<Referent, Option[]>>();

/** All that an id or a path of this kind can name, for `FormSupport.options`. */
export function contentOptions(content: Content, refers: Referent): Option[] {
  const known = lists.get(content) ?? new Map<Referent, Option[]>();
  const options = known.get(refers) ?? listOptions(content, refers);
  lists.set(content, known.set(refers, options));
  return options;
}

function listOptions(content: Content, refers: Referent): Option[] {
  const { objects, terrains, assets } = content;
  const plain = (ids: string[]): Option[] => [...new Set(ids)].sort().map((id) => ({ id, name: id }));
  if (refers === 'objectTags') return plain(objects.flatMap(({ tags }) => tags));
  if (refers === 'groundTags') return plain(terrains.flatMap((terrain) => [terrain.class, ...terrain.tags]));
  if (refers === 'triggers') return plain(objects.flatMap(({ on }) => Object.keys(on)));
  if (isAssetKind(refers)) {
    const paths = Object.keys(assets).filter((path) =>
      ASSET_ENDINGS[refers].some((ending) => path.toLowerCase().endsWith(ending)),
    );
    return plain(paths).map((option) =>
      refers === 'images' ? { ...option, icon: () => pictureUrl(assets[option.id], option.id) } : option,
    );
  }
  return sectionsOf(refers).flatMap((section) =>
    content[section].map((entry) => ({
      id: entry.id,
      name: 'name' in entry ? entry.name : entry.id,
      icon: pictureOf(content, section, entry.id),
      color: 'look' in entry ? entry.look.color : 'maxAmount' in entry ? entry.color : undefined,
    })),
  );
}

function pictureOf(content: Content, section: Section, id: string): Option['icon'] {
  if (section === 'models') return () => modelIcon(content, id);
  return isDrawn(section) ? () => iconOf(content, section as DrawnSection, id) : undefined;
}
