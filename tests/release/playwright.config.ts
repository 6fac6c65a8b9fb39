import { defineConfig } from '@playwright/test';
import base from '../../playwright.config';

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.release.ts',
  outputDir: '../../test-results',
  timeout: 15 * 60_000,
});
