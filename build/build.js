// Builds the page and the Node bundles. See docs/development.md.
import { createHash } from 'node:crypto';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build } from 'vite';
import { collectPackages, writeNotices } from './notices.js';
import { BUILD_STAMP, DIST, MANIFEST, ROOT } from './project.js';
import { inlinedQuickJs } from './quickjs.js';
import { asciiStart, bakedNoise, lightIcons, preloadStart } from './start-plugins.js';

const NODE_ENTRIES = {
  waystead: 'engine/cli/main.ts',
  'lab-worker': 'engine/host/lab/worker.ts',
  'play-worker': 'engine/cli/play-worker.ts',
  'playtest-worker': 'engine/host/playtest/worker.ts',
  'lint-worker': 'engine/host/packages/lint-worker.ts',
  'preflight-worker': 'engine/host/packages/preflight-worker.ts',
  'sequences-worker': 'engine/host/scenarios/sequences-worker.ts',
  desktop: 'electron/main.ts',
  'command-thread': 'electron/command-thread.ts',
};

const { values: options } = parseArgs({ options: { out: { type: 'string' }, only: { type: 'string' } } });
const outDir = options.out ? resolve(options.out) : DIST;
const common = { configFile: false, logLevel: 'warn' };

async function buildPage() {
  await build({
    ...common,
    root: join(ROOT, 'renderer'),
    base: './',
    plugins: [
      lightIcons,
      asciiStart,
      bakedNoise,
      preloadStart,
      svelte({ configFile: false }),
      collectPackages(),
    ],
    worker: { format: 'es', plugins: () => [collectPackages()] },
    build: {
      target: 'chrome114',
      outDir: join(outDir, 'page'),
      emptyOutDir: true,
      // The content policy takes fonts only from files.
      assetsInlineLimit: 0,
      chunkSizeWarningLimit: 8000,
      reportCompressedSize: false,
      rolldownOptions: { checks: { pluginTimings: false } },
    },
  });
}

/**
 * Several entries share chunks, and a single one becomes a single file.
 * @param {Record<string, string>} entries
 */
async function bundle(entries) {
  const codeSplitting = Object.keys(entries).length > 1;
  await build({
    ...common,
    root: ROOT,
    plugins: [asciiStart, collectPackages()],
    ssr: { noExternal: true },
    build: {
      ssr: true,
      target: 'node18',
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: entries,
        external: ['electron', 'bufferutil', 'utf-8-validate'],
        output: {
          format: 'cjs',
          entryFileNames: '[name].cjs',
          chunkFileNames: 'chunk-[name].cjs',
          codeSplitting,
        },
        checks: { pluginTimings: false },
      },
    },
  });
}

/** Lint checks scripts with it. Bundling it would take many seconds. */
function copyTypeScript() {
  const compiler = createRequire(import.meta.url).resolve('typescript');
  const target = join(outDir, 'typescript');
  cpSync(compiler, join(target, 'typescript.cjs'));
  for (const name of readdirSync(dirname(compiler)))
    if (/^lib\.(es|decorators).*\.d\.ts$/.test(name))
      cpSync(join(dirname(compiler), name), join(target, name));
}

/** Tells the host whether what it has cached comes from this code. */
function writeCodeHash() {
  const hash = createHash('sha256');
  for (const name of readdirSync(outDir).sort())
    if (/^(chunk|desktop)-.*\.cjs$/.test(name)) hash.update(readFileSync(join(outDir, name)));
  writeFileSync(join(outDir, 'code.sha256'), hash.digest('hex'));
}

async function buildNode() {
  mkdirSync(outDir, { recursive: true });
  for (const name of readdirSync(outDir)) if (/^chunk-.*\.cjs$/.test(name)) rmSync(join(outDir, name));
  await bundle(NODE_ENTRIES);
  // Each is one file, since `runCompiled` and a sandboxed preload load no chunks.
  await bundle({ 'desktop-host': 'engine/host/desktop-entry.ts' });
  await bundle({ 'desktop-engine': 'engine/host/desktop-engine.ts' });
  await bundle({ preload: 'electron/preload.ts' });
  chmodSync(join(outDir, 'waystead.cjs'), 0o755);
  writeCodeHash();

  cpSync(inlinedQuickJs(), join(outDir, 'quickjs.wasm'));
  copyTypeScript();
  rmSync(join(outDir, 'shipped-mods'), { recursive: true, force: true });
  cpSync(join(ROOT, 'mods'), join(outDir, 'shipped-mods'), { recursive: true });
  cpSync(join(ROOT, 'build/icons/256x256.png'), join(outDir, 'icon.png'));
  // Makes the folder an Electron app.
  const app = {
    name: MANIFEST.name,
    productName: 'Waystead',
    version: MANIFEST.version,
    description: MANIFEST.description,
    author: MANIFEST.author,
    license: MANIFEST.license,
    desktopName: 'waystead.desktop',
    main: 'desktop.cjs',
  };
  writeFileSync(join(outDir, 'package.json'), JSON.stringify(app));
}

const PARTS = { node: buildNode, page: buildPage, bench: () => bundle({ bench: 'bench/main.ts' }) };

if (options.only === undefined) {
  rmSync(join(outDir, BUILD_STAMP), { force: true });
  await buildNode();
  await buildPage();
  writeNotices(outDir, ['typescript']);
  writeFileSync(join(outDir, BUILD_STAMP), '');
} else if (options.only in PARTS) await PARTS[options.only]();
else throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}`);
