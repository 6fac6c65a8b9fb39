// Holds the import directions of docs/architecture.md.

/** Each pure engine folder, and the others that it may import beside `util`. */
const PURE = {
  util: [],
  map: [],
  mod: ['map'],
  formats: ['map', 'mod'],
  sim: ['map', 'mod'],
  ai: ['map', 'mod', 'sim'],
  script: ['map', 'mod', 'sim', 'ai'],
  survey: ['map', 'mod', 'ai'],
  lab: ['map', 'mod', 'formats', 'sim', 'ai', 'script', 'survey'],
};

const OURS = '^(engine|electron|renderer|mods|build|bench|tests)/';
// A test may build its world from anything.
const TEST = '\\.test\\.ts$|/testing/';

const engine = (folders) => `^engine/(${folders.join('|')})/`;
const PURE_ENGINE = engine(Object.keys(PURE));

const forbid = (name, from, to) => ({ name, severity: 'error', from: { path: from, pathNot: TEST }, to });
const only = (name, from, allowed) => forbid(name, from, { path: OURS, pathNot: [from, ...allowed] });

export default {
  forbidden: [
    ...Object.entries(PURE).map(([folder, allowed]) =>
      only(`${folder}-layer`, engine([folder]), [engine([folder, 'util', ...allowed])]),
    ),
    only('host-layer', engine(['host']), [PURE_ENGINE]),
    only('cli-layer', engine(['cli']), [PURE_ENGINE, engine(['host'])]),
    only('renderer-layer', '^renderer/', [
      PURE_ENGINE,
      '^engine/host/api\\.ts$',
      '^engine/host/.*[/-]api\\.ts$',
    ]),
    forbid('renderer-takes-only-host-types', '^renderer/', {
      path: engine(['host']),
      dependencyTypesNot: ['type-only'],
    }),
    only('electron-layer', '^electron/', ['^engine/host/(desktop-api|content-policy|install-paths)\\.ts$']),
    forbid('mods-use-only-the-script-api', '^mods/', { pathNot: ['^mods/', '^waystead$', '^\\./'] }),
    forbid('no-node-in-pure-code', [PURE_ENGINE, '^renderer/'], { dependencyTypes: ['core'] }),
    forbid('no-electron-outside-the-shell', '^(engine|renderer)/', {
      path: '^node_modules/electron/',
      dependencyTypesNot: ['type-only'],
    }),
    // Node aborts if a thread is ended while it makes a zlib stream. Only the host's main thread keeps earlier versions.
    forbid('no-zlib-in-threads', `(?!engine/host/recovery/earlier-versions)${OURS}`, {
      path: '^(node:)?zlib$',
    }),
    forbid('no-test-code-in-source', OURS, { path: TEST }),
    // A template imports the scripts of the base mod as its neighbours, which lint checks.
    forbid('no-unresolved', `(?!mods/templates/)${OURS}`, { couldNotResolve: true, pathNot: '^waystead$' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'svelte', 'default'],
    },
  },
};
