import { defineConfig } from '@playwright/test';
import { findBrowser } from './build/browser.js';

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  // WebGL runs on the CPU here, so more pages side by side only slow each other down.
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  // Names every test, so a skipped one shows.
  reporter: 'list',
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findBrowser(),
      // WebGL is emulated. The page around it is drawn without it, which takes a fifth of the time.
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'],
    },
  },
});
