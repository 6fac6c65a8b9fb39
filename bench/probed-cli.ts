import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CLI } from './formats/built-cli';
import { type Cost, PLAIN_ENV } from './measure';

/** Loaded into the command's process. It tells what that has used: when asked, or else at the end. */
const PROBE = `if (require('node:worker_threads').isMainThread) {
  if (process.send) process.on('message', () => process.send(process.resourceUsage()));
  else process.on('exit', () => require('node:fs').writeSync(3, JSON.stringify(process.resourceUsage())));
}`;

const usageOf = ({ userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage): Omit<Cost, 'ms'> => ({
  cpuMs: (userCPUTime + systemCPUTime) / 1000,
  megabytes: maxRSS / 1024,
});

/** The built command line, with a Waystead folder of its own. */
export class ProbedCli {
  readonly #start: string[];
  readonly #env: NodeJS.ProcessEnv;

  constructor(home: string) {
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, 'probe.cjs'), PROBE);
    this.#start = ['--require', join(home, 'probe.cjs'), CLI];
    this.#env = { ...PLAIN_ENV, WAYSTEAD_HOME: home };
  }

  run(...args: string[]): Cost & { stdout: string } {
    const start = performance.now();
    const { status, stdout, stderr, output } = spawnSync(process.execPath, [...this.#start, ...args], {
      env: this.#env,
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
      stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    });
    const ms = performance.now() - start;
    if (status !== 0) throw new Error(`waystead ${args.join(' ')} failed: ${stderr}${stdout.slice(0, 1000)}`);
    return { ms, ...usageOf(JSON.parse(output[3]!) as NodeJS.ResourceUsage), stdout };
  }

  /** For a command that goes on, such as `serve`. */
  start(...args: string[]): { child: ChildProcess; usage: () => Promise<Omit<Cost, 'ms'>> } {
    const child = spawn(process.execPath, [...this.#start, ...args], {
      env: this.#env,
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const usage = async (): Promise<Omit<Cost, 'ms'>> => {
      child.send('usage');
      return usageOf(((await once(child, 'message')) as NodeJS.ResourceUsage[])[0]);
    };
    return { child, usage };
  }
}
