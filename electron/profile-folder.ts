import { accessSync, constants, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Where Chromium keeps its own files. Without a place for its lock it would end at once, and say nothing. */
export function profileFolder(usual: string): { path: string; tidy: () => void } {
  try {
    mkdirSync(usual, { recursive: true });
    accessSync(usual, constants.W_OK);
    return { path: usual, tidy() {} };
  } catch {
    const path = mkdtempSync(join(tmpdir(), 'waystead-'));
    const tidy = (): void => {
      try {
        rmSync(path, { recursive: true, force: true });
      } catch {
        // Windows keeps the files that Chromium still has open.
      }
    };
    return { path, tidy };
  }
}
