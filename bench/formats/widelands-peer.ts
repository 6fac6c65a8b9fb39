import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const LOADED = /:(\d+):([\d.]+) real\].*load_map_complete.* took (\d+)ms/;

/** A script that runs real Widelands. See docs/map-formats.md for what each must print. */
export function peerScript(variable: 'WIDELANDS_OPEN' | 'WIDELANDS_SPEED'): string {
  const path = process.env[variable];
  if (!path) throw new Error(`Set ${variable} to the script that runs Widelands.`);
  return path;
}

export interface Opened {
  /** One JSON line. */
  facts: string;
  /** A line for each node, which ends in its build space. */
  nodes: string[];
  loadMs: number;
  /** From its launch to the loaded map. */
  launchMs: number;
}

/** What Widelands' editor makes of a map. Undefined if it refuses. */
export function openInWidelands(map: string, scratch: string): Opened | undefined {
  const [script, nodes, log] = [peerScript('WIDELANDS_OPEN'), join(scratch, 'nodes'), join(scratch, 'log')];
  try {
    const facts = execFileSync(script, ['--nodes', nodes, '--log', log, map], {
      encoding: 'utf8',
      stdio: 'pipe',
    });
    const [, minutes, seconds, loadMs] = LOADED.exec(readFileSync(log, 'utf8'))!.map(Number);
    const launchMs = Math.round((minutes * 60 + seconds) * 1000);
    return { facts, nodes: readFileSync(nodes, 'utf8').trimEnd().split('\n'), loadMs, launchMs };
  } catch (error) {
    if ((error as { status?: number }).status === 1) return undefined;
    throw error;
  }
}
