import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/*.spec.ts', '**/testing/**', 'tests/**'];
const ALLOW_UNTYPED = Object.fromEntries(
  ['argument', 'assignment', 'call', 'member-access', 'return'].map((use) => [
    `@typescript-eslint/no-unsafe-${use}`,
    'off',
  ]),
);

export default defineConfig(
  globalIgnores(['dist', 'release', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.recommendedTypeChecked,
  svelte.configs.recommended,
  {
    languageOptions: {
      parserOptions: {
        project: ['tsconfig.lint.json', 'mods/tsconfig.json'],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 400],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { globals: globals.browser, parserOptions: { parser: ts.parser } },
  },
  // Rules that need types would rebuild the program for each component, which takes minutes. svelte-check has the types.
  { files: ['**/*.svelte'], extends: [ts.configs.disableTypeChecked], rules: { 'no-undef': 'off' } },
  // Plain TypeScript cannot see into the components that it mounts.
  { files: ['renderer/start.ts'], rules: ALLOW_UNTYPED },
  // The script API is also its own manual, so only its code counts.
  { files: ['engine/script/api.d.ts'], rules: { 'max-lines': ['error', { max: 400, skipComments: true }] } },
  // Tests need no annotations.
  { files: TESTS, rules: { ...ALLOW_UNTYPED, '@typescript-eslint/explicit-function-return-type': 'off' } },
  {
    files: ['**/*.js', '**/*.cjs'],
    extends: [ts.configs.disableTypeChecked],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
);
