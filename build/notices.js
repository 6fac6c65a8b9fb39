// Lists the libraries that a build holds, with their licences. See docs/releasing.md.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './project.js';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third-?party-?notice)/i;
const RULE = '='.repeat(80);
const INTRODUCTION = `Waystead contains the libraries below. Each stays under its own licence, and its source code is at the address given.
Their code is unchanged, apart from being bundled and optimised.
The desktop builds also contain Electron and Chromium, whose notices lie beside the program.`;

/** The folders of the packages in all bundles so far. */
const bundled = new Set();

/** @returns {import('vite').Plugin} */
export const collectPackages = () => ({
  name: 'collect-packages',
  generateBundle(_options, bundle) {
    for (const output of Object.values(bundle)) {
      const files =
        output.type === 'chunk'
          ? output.moduleIds
          : output.originalFileNames.map((name) => resolve(this.environment.config.root, name));
      for (const file of files) {
        const folder = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(file.replaceAll('\\', '/'))?.[0];
        if (folder) bundled.add(resolve(folder));
      }
    }
  },
});

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license, repository, homepage } = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  );
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), 'utf8').replaceAll('\r\n', '\n').trim());
  if (texts.length === 0 && !license) throw new Error(`${name} states no licence, and cannot be shipped`);
  const source = String(repository?.url ?? repository ?? homepage ?? 'its npm package')
    .replace(/^git\+/, '')
    .replace(/^(github:)?(?=[\w.-]+\/[\w.-]+$)/, 'https://github.com/');
  const head = `${name} ${version}\nLicence: ${license ?? 'see below'}\nSource: ${source}`;
  return [head, ...texts].join('\n\n');
}

/**
 * @param {string} outDir
 * @param {string[]} copied The packages whose files are copied into the build, not bundled.
 */
export function writeNotices(outDir, copied) {
  const folders = [...bundled, ...copied.map((name) => join(ROOT, 'node_modules', name))];
  const notices = [...new Set(folders.map(noticeOf))].sort();
  writeFileSync(join(outDir, NOTICES_FILE), `${[INTRODUCTION, ...notices].join(`\n\n${RULE}\n`)}\n`);
}
