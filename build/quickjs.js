// QuickJS is published compiled for size. With its small functions inlined, scripts run a fifth faster.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { MANIFEST, ROOT } from './project.js';

const FEATURES = ['bulk-memory', 'sign-ext', 'nontrapping-float-to-int', 'mutable-globals'];
const OPTIONS = [
  ...FEATURES.map((feature) => `--enable-${feature}`),
  '--always-inline-max-function-size=40',
  '--inlining-optimizing',
];

/** The path of the inlined WebAssembly, which is kept between builds. */
export function inlinedQuickJs() {
  const source = createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
  const recipe = `${MANIFEST.devDependencies.binaryen} ${OPTIONS.join(' ')}`;
  const key = createHash('sha256').update(recipe).update(readFileSync(source)).digest('hex').slice(0, 16);
  const file = join(ROOT, 'node_modules/.cache/waystead', `quickjs-${key}.wasm`);
  if (existsSync(file)) return file;
  mkdirSync(dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}`;
  const wasmOpt = join(ROOT, 'node_modules/binaryen/bin/wasm-opt');
  execFileSync(process.execPath, [wasmOpt, source, ...OPTIONS, '-o', draft], { stdio: ['ignore', 2, 2] });
  renameSync(draft, file);
  return file;
}
