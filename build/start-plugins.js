// Vite plugins that make the app start sooner.
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { ROOT } from './project.js';

/** @type {import('vite').Plugin} */
export const lightIcons = {
  name: 'light-icons',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^\.\.\/Icon\.svelte$/ },
    handler(_id, importer) {
      return importer?.includes('@lucide') ? this.resolve(join(ROOT, 'renderer/ui/Glyph.svelte')) : null;
    },
  },
};

/**
 * One character beyond ASCII makes V8 decode the whole script, and hold it in two bytes a character.
 * @type {import('vite').Plugin}
 */
export const asciiStart = {
  name: 'ascii-start',
  generateBundle(_options, bundle) {
    /** @param {string} letter */
    const escape = (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`;
    for (const output of Object.values(bundle))
      if (output.type === 'chunk' && ['start', 'desktop-engine'].includes(output.name))
        output.code = output.code.replace(/[\x80-\uffff]/g, escape);
  },
};

/**
 * The ground's noise is the same at every start, so the page gets the result in place of the code.
 * @type {import('vite').Plugin}
 */
export const bakedNoise = {
  name: 'baked-noise',
  load: {
    filter: { id: /terrain\/noise-bytes\.ts$/ },
    async handler(id) {
      const { noiseBytes } = (await runnerImport(id, { configFile: false })).module;
      return `export function noiseBytes() {
        const text = atob('${Buffer.from(noiseBytes()).toString('base64')}');
        const bytes = new Uint8Array(text.length);
        for (let at = 0; at < bytes.length; at++) bytes[at] = text.charCodeAt(at);
        return bytes;
      }`;
    },
  },
};

/**
 * Fetches the bulk of the page's code while `main.ts` runs.
 * @type {import('vite').Plugin}
 */
export const preloadStart = {
  name: 'preload-start',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.values(bundle)
      .filter((output) => output.type === 'chunk' && output.name === 'start')
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'preload', as: 'script', crossorigin: true, href: `./${fileName}` },
        injectTo: 'head',
      })),
};
