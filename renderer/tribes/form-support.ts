import { isAssetKind } from '../../engine/mod/art/asset-kinds';
import type { JsonPath } from '../../engine/mod/json-file';
import { referencesIn } from '../../engine/mod/refactor/references';
import { mod } from '../mod/open-mod.svelte';
import type { FormSupport, Option } from '../ui/forms/form';
import { editor } from './editor.svelte';
import { importAsset, importSound } from './import-asset';
import { options } from './options.svelte';
import { formOf } from './sections';

/** A condition is mostly about the recipe's own goods, so those come first. */
function forCondition(path: JsonPath): Option[] {
  const { recipes } = editor.data.fields(editor.selected);
  const named = referencesIn('buildings', { recipes }).filter((one) => one.path[1] === path[1]);
  const sides = path.at(-1) === 'needed' ? ['outputs', 'produce'] : ['inputs', 'consume'];
  const near = new Set(named.filter((one) => sides.includes(String(one.path.at(-2)))).map(({ id }) => id));
  return options.of('goods').toSorted((a, b) => Number(near.has(b.id)) - Number(near.has(a.id)));
}

export const formSupport: FormSupport = {
  options({ refers, widget }, path) {
    if (widget === 'paint') return options.paints;
    return refers === 'goods' && path.includes('when') ? forCondition(path) : refers && options.of(refers);
  },

  creator({ refers }) {
    if (mod.readOnly || refers === undefined) return undefined;
    if (isAssetKind(refers)) return { label: 'Import a file…', create: () => importAsset(refers) };
    if (refers === 'sounds') return { label: 'Import a sound…', create: importSound };
    const section = refers === 'goods' ? 'wares' : refers;
    if (section !== 'wares' && section !== 'workers') return undefined;
    return {
      label: `New ${formOf(section).noun}…`,
      create: () => new Promise((then) => (editor.request = { dialog: 'new', section, then })),
    };
  },

  newItems: {
    recipes: () => ({ time: 30 }),
    parts: () => ({ shape: 'box', size: [0.3, 0.3, 0.3] }),
    tones: () => ({ hz: 440, seconds: 0.3 }),
  },
};
