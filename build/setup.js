// Installs and builds whatever is missing or out of date, so that a fresh clone needs no other step.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_STAMP, DIST, MANIFEST, ROOT, succeeds } from './project.js';

const SOURCES = ['build', 'docs', 'electron', 'engine', 'mods', 'renderer', 'package-lock.json'];
// During `npm install --global`, the settings of that run would be inherited.
const INSTALL =
  'npm ci --global=false --prefix . --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';

function isInstalled() {
  return Object.entries(MANIFEST.devDependencies).every(([name, version]) => {
    const manifest = join(ROOT, 'node_modules', name, 'package.json');
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

/**
 * @param {string} path
 * @param {number} time
 * @returns {boolean}
 */
function changedSince(path, time) {
  const stats = statSync(path);
  if (stats.mtimeMs > time) return true;
  return stats.isDirectory() && readdirSync(path).some((name) => changedSince(join(path, name), time));
}

function isBuilt() {
  const stamp = statSync(join(DIST, BUILD_STAMP), { throwIfNoEntry: false });
  return stamp !== undefined && !SOURCES.some((source) => changedSince(join(ROOT, source), stamp.mtimeMs));
}

/**
 * @param {string} title
 * @param {string} command
 */
function step(title, command) {
  console.error(`${title}…`);
  if (succeeds(command)) return;
  console.error(`"${command}" failed; see above. Waystead needs Node 20.19 or later.`);
  process.exit(1);
}

// npm also runs `prepare` for `npm ci`, which is asked only to install.
if (process.argv.includes('--prepare') && process.env.npm_command === 'ci') process.exit();
if (!isInstalled()) step('Installing dependencies', INSTALL);
if (!process.argv.includes('--no-build') && !isBuilt()) step('Building Waystead', 'node build/build.js');
