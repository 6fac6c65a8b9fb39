import { decodePng } from '../../engine/formats/height-map/read-png';
import { heightMapFile } from '../../engine/formats/testing/invented-files';
import { openPackage, writePackage } from '../../engine/host/packages/wsmod';
import { lintAll } from '../../engine/lab/lint/lint-all';
import { createMatch } from '../../engine/lab/match';
import { setUpScenario } from '../../engine/lab/scenario/sources';
import { InputError } from '../../engine/map/input-error';
import type { Content, ModFiles } from '../../engine/mod/content';
import { readGltf } from '../../engine/mod/gltf/read-gltf';
import { loadContent } from '../../engine/mod/load-content';
import { orderMods } from '../../engine/mod/mod-order';
import { holdingsOf } from '../../engine/mod/package/holdings';
import { addRows, parseTranslation } from '../../engine/mod/scenario/translation-file';
import { setTableCell } from '../../engine/mod/tables/table-edit';
import { parseTable } from '../../engine/mod/tables/table-file';
import { checkRanges } from '../../engine/mod/tables/tables';
import { modOf } from '../../engine/mod/testing/mod-of';
import { asGlb, dataUri, pyramid } from '../../engine/mod/testing/small-gltf';
import { compileScript } from '../../engine/script/compile-script';
import { inspectScript } from '../../engine/script/inspect-script';
import { ScriptFault } from '../../engine/script/script-fault';
import { seconds } from '../../engine/sim/time';
import { bytesOf, type Files, textOf } from './mutate';
import { ofFiles, ROOT, type Target } from './target';

const PLAYED = seconds(5);
const SCRIPTS = ['ai/follow-orders.ts', 'ai/behaviours.ts', 'ai/inspect.ts'];
const MANIFEST = {
  format: 1,
  id: 'top',
  name: 'Top',
  version: '1.0.0-rc.1+a',
  dependencies: { tiny: '^1.0.0' },
  authors: ['Us'],
  license: 'MIT',
  homepage: 'https://example.org',
  tags: ['map'],
  readme: 'README.md',
  thumbnail: 'thumbnail.png',
};

const picture = (): Uint8Array => heightMapFile(() => 1, { width: 4, height: 4 });

export const smallPackage = (): Uint8Array => {
  const { files } = modOf('top', {
    'mod.json': MANIFEST,
    'README.md': '# Top\n\n![A picture](thumbnail.png) and a [link](https://example.org).\n',
    'data/wares.json': { wares: { honey: { name: 'Honey', color: '#e2a92f' } } },
  });
  return writePackage({ root: ROOT, files: { ...files, 'thumbnail.png': picture() } }).bytes;
};

function gltfSeeds(): Files {
  const { json, binary } = pyramid({
    materials: [
      { name: 'wall', doubleSided: true, pbrMetallicRoughness: { baseColorTexture: { index: 0 } } },
    ],
    textures: [{ source: 0 }],
    images: [{ uri: dataUri(picture()) }],
  });
  const embedded = { ...json, buffers: [{ byteLength: binary.length, uri: dataUri(binary) }] };
  return { 'a.glb': asGlb(), 'a.gltf': bytesOf(JSON.stringify(embedded)) };
}

function compile(file: string, bytes: Uint8Array): void {
  const text = textOf(bytes);
  inspectScript(file, text);
  try {
    compileScript(file, { file, text });
  } catch (error) {
    // The game shows these with their file and line, and plays on.
    throw error instanceof ScriptFault ? new InputError(error.path, error.message, error.line) : error;
  }
}

export function modTargets(
  shipped: Content,
  tiny: ModFiles,
  quickJs: WebAssembly.Module,
): Record<string, () => Target> {
  const play = async (files: Files): Promise<void> => {
    const mods = [{ root: ROOT, files }];
    const content = loadContent(mods);
    for (const { id } of content.scenarios) {
      const match = await createMatch(content, setUpScenario(mods, content, id), quickJs);
      match.runUntil(PLAYED);
      match.scenarioView();
    }
  };
  const sheet =
    'Weights\r\nname;value;min;max;description\r\n# A note\r\nREACH;1,5;0;9;"Far; or ""near"""\r\n';
  return {
    manifest: () => ({
      seeds: [modOf('top', { 'mod.json': MANIFEST }).files],
      read: (files) => orderMods([tiny, { root: ROOT, files }]),
    }),
    'mod data': () => ({ seeds: [tiny.files], paths: /^data\/(?!story)/, read: play }),
    scenario: () => ({ seeds: [tiny.files], paths: /^data\/story/, read: play }),
    'rule tables': () => ({ seeds: [tiny.files], paths: /^(rules|war)\//, read: play }),
    lint: () => ({ seeds: [tiny.files], read: (files) => lintAll([{ root: ROOT, files }]) }),
    'weight table': () =>
      ofFiles({ 'war.csv': tiny.files['war/soldier.csv'], 'sheet.csv': bytesOf(sheet) }, (file, bytes) => {
        checkRanges(parseTable(file, bytes));
        setTableCell(textOf(bytes), 'REACH', 'value', 2);
      }),
    translation: () =>
      ofFiles(
        { 'de.csv': bytesOf(addRows('de.csv', [['a.b', '=One,\n"two"']], tiny.files['lang/de.csv'])) },
        (file, bytes) => {
          parseTranslation(file, bytes);
          parseTranslation(file, bytesOf(addRows(file, [['added', 'Text']], bytes)));
        },
      ),
    script: () =>
      ofFiles(
        Object.fromEntries(SCRIPTS.map((path) => [path, bytesOf(shipped.scripts[path].text)])),
        compile,
      ),
    glTF: () =>
      ofFiles(gltfSeeds(), (file, bytes) => {
        for (const image of new Set(
          readGltf(file, bytes).triangles.flatMap(({ texel }) => texel?.image ?? []),
        ))
          decodePng(file, image);
      }),
    package: () =>
      ofFiles({ 'a.wsmod': smallPackage() }, (file, bytes) => holdingsOf(openPackage(file, bytes).mod)),
  };
}
