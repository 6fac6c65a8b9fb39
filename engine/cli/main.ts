#!/usr/bin/env node
// Each command is loaded only when it runs, so that help and usage errors come at once.
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { InputError } from '../map/input-error';
import { addLabCommands } from './commands/lab';
import { addLintCommands } from './commands/lint';
import { addMapCommands } from './commands/maps';
import { JSON_OPTION } from './commands/options';
import { addPackageCommands } from './commands/packages';
import { addPlayCommands } from './commands/play';
import { addScenarioCommands } from './commands/scenarios';
import { wholeNumber } from './option-values';
import { printable, printAside } from './output';

const EXIT_BAD_INPUT = 1;
const EXIT_WRONG_USAGE = 2;
const PATH = 'a map, a saved game, a mod or a folder to open';

const program = new Command('waystead')
  .description('A modding and scenario studio for road-and-carrier strategy games.')
  .version(version)
  .exitOverride()
  .showHelpAfterError('Add --help to see how it is used.')
  .helpCommand(true)
  .argument('[path]', `${PATH} in the app`)
  .action(async (path?: string) => (await import('./open-app')).openApp(path));

program
  .command('serve')
  .description('offer the app to a browser on this machine; the first line printed is its URL')
  .argument('[path]', `${PATH} (default: the current folder)`)
  .option('--port <n>', 'the port (default: a free one)', wholeNumber(0, 65_535))
  .option(...JSON_OPTION)
  .action(async (path: string | undefined, options: { port?: number; json?: boolean }) =>
    (await import('./serve')).serveApp(path, options),
  );

addMapCommands(program);
addPlayCommands(program);
addLabCommands(program);
addLintCommands(program);
addScenarioCommands(program);
addPackageCommands(program);

// Set last, or the commands would inherit it. A second word means that the first was meant as a command.
program.allowExcessArguments().hook('preAction', (_, command) => {
  const names = program.commands.map((known) => known.name()).join(', ');
  if (command === program && program.args.length > 1)
    program.error(`error: unknown command '${printable(program.args[0])}'; choose from ${names}`);
});

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

program.parseAsync(process.argv).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
    return;
  }
  if (!(error instanceof InputError)) throw error;
  printAside(`waystead: ${error.message}`);
  process.exitCode = EXIT_BAD_INPUT;
});
