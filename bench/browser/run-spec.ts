import { execFileSync } from 'node:child_process';

/** Runs `bench/browser/NAME.spec.ts`, and gives the rows of the lists that it prints as lines of JSON. */
export function runSpec<Row>(name: string): Row[] {
  const playwright = [
    'node_modules/@playwright/test/cli.js',
    'test',
    '--config',
    'bench/browser',
    `${name}.spec.ts`,
  ];
  const output = execFileSync(process.execPath, playwright, {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  return output.match(/^\[\{.*/gm)!.flatMap((line) => JSON.parse(line) as Row[]);
}
