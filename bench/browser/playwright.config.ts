import { defineConfig } from '@playwright/test';
import tests from '../../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  timeout: 0,
  workers: 1,
  expect: { timeout: 40_000 },
  use: { actionTimeout: 40_000 },
});
