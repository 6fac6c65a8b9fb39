import { execFileSync } from 'node:child_process';

/** Runs `bench/browser/NAME.spec.ts`, and gives the list that it prints as a line of JSON. */
export function runSpec<Row>(name: string): Row[] {
  const playwright = [
    'node_modules/@playwright/test/cli.js',
    'test',
    '--config',
    'bench/browser',
    `${name}.spec.ts`,
  ];
  const output = execFileSync(process.execPath, playwright, { encoding: 'utf8' });
  return JSON.parse(/^\[\{.*/m.exec(output)![0]) as Row[];
}
