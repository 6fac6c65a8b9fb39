import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  plugins: [svelte({ configFile: false })],
  test: {
    include: ['{engine,electron,renderer,bench,build}/**/*.test.ts'],
    testTimeout: 60_000,
    // Files share the loaded and compiled engine, which halves the run. So no test may mock a module.
    isolate: false,
    maxWorkers: '100%',
  },
});
