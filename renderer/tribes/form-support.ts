import { isAssetKind } from '../../engine/mod/asset-kinds';
import { mod } from '../mod/open-mod.svelte';
import type { FormSupport } from '../ui/forms/form';
import { editor } from './editor.svelte';
import { importAsset, importSound } from './import-asset';
import { options } from './options.svelte';
import PartValue from './PartValue.svelte';
import RecipeValue from './RecipeValue.svelte';
import { formOf } from './sections';

export const formSupport: FormSupport = {
  options: ({ refers, widget }) => (widget === 'paint' ? options.paints : refers && options.of(refers)),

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

  editors: { 'recipes[]': RecipeValue, 'parts[]': PartValue },

  newItems: {
    recipes: () => ({ time: 30 }),
    parts: () => ({ shape: 'box', size: [0.3, 0.3, 0.3] }),
    tones: () => ({ hz: 440, seconds: 0.3 }),
  },
};
