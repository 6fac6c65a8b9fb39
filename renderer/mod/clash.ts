import { app } from '../shell/app.svelte';
import { ask } from '../ui/ask.svelte';
import { toasts } from '../ui/toasts.svelte';
import type { ModFile } from './mod-file.svelte';

const asked = new WeakMap<ModFile, Promise<void>>();

/** Goes on with one of the two versions, and puts the other in the trash. */
export async function chooseVersion(file: ModFile, choice: 'mine' | 'theirs'): Promise<void> {
  const theirs = file.clash;
  if (!theirs) return;
  const kept = await app.host.keepInTrash(file.path, choice === 'mine' ? theirs.bytes : file.bytes);
  if (file.clash !== theirs) return;
  if (choice === 'mine') file.rebase(theirs);
  else file.reset(theirs);
  toasts.show(`${choice === 'mine' ? 'The other version' : 'Your version'} is kept as ${kept}`);
}

/** The clash stays if the user cancels or wants to compare. */
export function askAboutClash(file: ModFile, compare: () => void): Promise<void> {
  const asking =
    asked.get(file) ??
    ask({
      title: `${file.name} was changed outside Waystead`,
      message:
        'It also has unsaved edits here. The version that you do not choose goes to the trash in your Waystead folder.',
      choices: [
        { answer: 'theirs', label: 'Take theirs' },
        { answer: 'mine', label: 'Keep mine' },
        { answer: 'compare', label: 'Compare', variant: 'primary' },
      ],
    })
      .then(async (answer) => {
        if (answer === 'compare') compare();
        else if (answer) await chooseVersion(file, answer);
      })
      .finally(() => asked.delete(file));
  asked.set(file, asking);
  return asking;
}
