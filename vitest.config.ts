import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';
import { COMPILER_FLAGS } from './engine/host/watchdog/compiler-flags.ts';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['{engine,electron,renderer,bench,build}/**/*.test.ts'],
    testTimeout: 60_000,
    // Files share the loaded and compiled engine, which halves the run. So no test may mock a module.
    isolate: false,
    maxWorkers: '100%',
    // Most of the time goes to games, and to collecting their short-lived objects.
    execArgv: [...COMPILER_FLAGS, '--max-semi-space-size=64'],
  },
});
