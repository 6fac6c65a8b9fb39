import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../build/project.js';
import { markdown } from '../../renderer/manual/page';

const quoted = (text: string) => Array.from(text.matchAll(/"(.*?)"/g), ([, inner]) => inner);

/**
 * A tutorial's code. An `sh` block holds commands, whose comments may quote what they print. Any other block is a
 * file, and begins with a comment that gives its path.
 */
export function readTutorial(name: string) {
  const source = readFileSync(join(ROOT, 'docs/tutorials', `${name}.md`), 'utf8');
  const blocks = markdown.parse(source, {}).filter(({ type }) => type === 'fence');
  const files = blocks
    .filter(({ info }) => info !== 'sh')
    .map(({ content }) => [/^(?:\/\/|#) (\S+)\n/.exec(content)![1], content] as const);
  const commands = blocks
    .filter(({ info }) => info === 'sh')
    .flatMap(({ content }) => content.trim().split('\n'))
    .map((line) => {
      const [command, comment = ''] = line.split('#');
      const words = command.match(/".*?"|\S+/g)!.map((word) => word.replaceAll('"', ''));
      return { line, program: words[0], args: words.slice(1), prints: quoted(comment) };
    });
  return { files: Object.fromEntries(files), commands };
}
