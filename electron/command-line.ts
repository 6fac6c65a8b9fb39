import { createRequire } from 'node:module';
import { join } from 'node:path';
import { app } from 'electron';

const EXIT_INTERRUPTED = 130;

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((done) => stream.write('', done));

/** Runs the command line in the shell's own process, since the fuses keep the program from acting as Node. */
export async function runCommand(words: string[]): Promise<void> {
  app.disableHardwareAcceleration();
  app.dock?.hide();
  // Chromium turns Ctrl+C into an orderly quit, which would pass for success.
  app.on('before-quit', () => app.exit(EXIT_INTERRUPTED));
  process.argv = [process.execPath, ...(process.defaultApp ? [app.getAppPath()] : []), ...words];
  try {
    const cli = createRequire(import.meta.url)(join(app.getAppPath(), 'waystead.cjs')) as { ended: unknown };
    await cli.ended;
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  app.exit(Number(process.exitCode ?? 0));
}
