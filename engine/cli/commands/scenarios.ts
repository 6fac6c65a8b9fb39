import { type Command, InvalidArgumentError } from 'commander';
import { JSON_OPTION } from './options';

function languageCode(text: string): string {
  if (/^[a-z][\w-]{0,31}$/i.test(text)) return text.toLowerCase();
  throw new InvalidArgumentError('Expected a code such as de or pt-br.');
}

export function addScenarioCommands(program: Command): void {
  program
    .command('translate')
    .description(
      'write lang/CODE.csv with a row for each text of a mod’s scenarios, keeping what is translated',
    )
    .argument('<mod>', 'a mod’s folder')
    .argument('<code>', 'the language, such as de', languageCode)
    .option(...JSON_OPTION)
    .action(async (mod: string, code: string, options: object) =>
      (await import('../translate')).translate(mod, code, options),
    );
}
