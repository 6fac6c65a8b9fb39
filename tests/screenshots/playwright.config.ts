import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.walk.ts',
  timeout: 280_000,
  use: { viewport: { width: 1440, height: 810 }, actionTimeout: 30_000 },
});
