<!-- Asks for the path of a new folder, or the new path of a file or folder. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { mod } from '../../mod/open-mod.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import { messageOf } from '../../ui/toasts.svelte';
  import { explorer } from './explorer.svelte';
  import { movePath } from './file-actions';

  let { type, path }: { type: 'folder' | 'rename'; path: string } = $props();

  let typed = $state(untrack(() => path));
  let obstacle = $state('');

  const close = (): void => void (explorer.dialog = undefined);

  function selectName({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const start = typed.lastIndexOf('/') + 1;
    input.setSelectionRange(start, `${typed}.`.indexOf('.', start));
  }

  async function submit(): Promise<void> {
    const target = typed.trim();
    try {
      if (type === 'rename') await movePath(path, target);
      else {
        mod.checkFree(target);
        explorer.newFolders.add(`${mod.root}/${target}`);
        explorer.folder = target;
      }
      close();
    } catch (error) {
      obstacle = messageOf(error);
    }
  }
</script>

<Dialog
  bind:open={() => true, close}
  title={type === 'folder' ? 'New folder' : 'Rename or move'}
  verb={type === 'folder' ? 'Create' : 'Rename'}
  fault={obstacle}
  onsubmit={submit}
>
  <Field label="Path in the mod" hint={type === 'rename' ? 'The mod’s imports and data follow.' : undefined}>
    <input class="input" bind:value={typed} onfocus={selectName} required spellcheck="false" />
  </Field>
</Dialog>
