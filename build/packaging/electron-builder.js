// Turns dist/ into the installable builds. See docs/releasing.md.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOTICES_FILE } from '../notices.js';
import { MANIFEST, ROOT } from '../project.js';

const runtime = process.env.ELECTRON_OVERRIDE_DIST_PATH;
const electronVersion = runtime
  ? readFileSync(join(runtime, 'version'), 'utf8').trim()
  : MANIFEST.devDependencies.electron;
/** A deb has to name one. */
const homepage = process.env.WAYSTEAD_HOMEPAGE;

const OWN_FILES = [
  { ext: 'wsmod', name: 'Waystead.Package', description: 'Waystead mod package' },
  { ext: 'wssave', name: 'Waystead.SavedGame', description: 'Waystead saved game' },
];
/** Waystead is offered for these, and never made their default. installer.nsh does the same on Windows. */
const MAP_FILES = [
  { ext: ['wmf'], name: 'Widelands map' },
  { ext: ['swd', 'wld'], name: 'Settlers II map' },
  { ext: ['sav'], name: 'Freeciv game' },
  { ext: ['json'], name: 'Waystead map' },
];
const MIME_FILE = join(ROOT, 'build/packaging/mime-types.xml');

const launcher = (ending = '') => ({
  from: `build/packaging/waystead-cli${ending}`,
  to: `bin/waystead-cli${ending}`,
});

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.waystead.studio',
  productName: 'Waystead',
  artifactName: 'waystead-${version}-${os}-${arch}.${ext}',
  electronVersion,
  electronDist: runtime,
  extraMetadata: homepage ? { homepage } : {},
  directories: { app: 'dist', output: 'release', buildResources: 'build/icons' },
  publish: null,
  // Everything is bundled.
  beforeBuild: () => false,
  electronLanguages: ['en-US', 'en'],
  files: [
    '**/*',
    '!{shipped-mods,typescript}{,/**}',
    '!{.built,bench.cjs}',
    // Named apart, or its declarations would be dropped as litter.
    { from: 'typescript', to: 'typescript' },
  ],
  extraResources: [
    { from: 'dist/shipped-mods', to: 'shipped-mods' },
    { from: `dist/${NOTICES_FILE}`, to: NOTICES_FILE },
    { from: 'LICENSE', to: 'LICENSE.txt' },
  ],
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    // There are no cookies, and this would ask for the user's key chain.
    enableCookieEncryption: false,
    // Older runtimes have no such fuse.
    grantFileProtocolExtraPrivileges: parseInt(electronVersion) >= 29 ? false : undefined,
    // Flipping fuses breaks the signature, without which Apple's processors run nothing.
    resetAdHocDarwinSignature: true,
  },

  linux: {
    target: homepage ? ['tar.gz', 'deb'] : ['tar.gz'],
    executableName: 'waystead',
    syncDesktopName: true,
    icon: 'build/icons',
    category: 'Game;StrategyGame',
    maintainer: MANIFEST.author,
    mimeTypes: Array.from(
      readFileSync(MIME_FILE, 'utf8').matchAll(/<mime-type type="(.+?)"/g),
      ([, type]) => type,
    ),
    extraResources: [launcher()],
  },
  deb: { fpm: [`${MIME_FILE}=/usr/share/mime/packages/waystead.xml`] },

  win: {
    target: ['nsis', 'zip'],
    icon: 'build/icons/icon.ico',
    fileAssociations: OWN_FILES,
    extraResources: [launcher('.cmd')],
  },
  nsis: {
    oneClick: false,
    allowToChangeInstallationDirectory: true,
    include: 'build/packaging/installer.nsh',
  },

  mac: {
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    icon: 'build/icons/icon.icns',
    category: 'public.app-category.developer-tools',
    fileAssociations: [
      ...OWN_FILES.map(({ ext, description }) => ({ ext, name: description, rank: 'Owner' })),
      ...MAP_FILES.map((files) => ({ ...files, rank: 'Alternate' })),
    ],
    extraResources: [launcher()],
  },
};
