<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages';
  import Plus from '@lucide/svelte/icons/plus';
  import { entriesOf } from '../../../engine/mod/scenario/find';
  import { textsOf } from '../../../engine/mod/scenario/texts';
  import { languageOf } from '../../../engine/mod/file-kinds';
  import { addRows } from '../../../engine/mod/scenario/translation-file';
  import { mod } from '../../mod/open-mod.svelte';
  import { languageName } from '../../playtest/scenario/language-name';
  import Button from '../../ui/Button.svelte';
  import Choice from '../../ui/Choice.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { showError } from '../../ui/toasts.svelte';
  import { askText } from '../dialogs/prompt.svelte';
  import Sheet from '../Sheet.svelte';
  import TranslationTable from './TranslationTable.svelte';

  let picked = $state<string>();

  const self = $derived({ root: mod.root, files: {} });
  const texts = $derived(
    Object.entries(textsOf(entriesOf(self, mod.draft.scenarios), entriesOf(self, mod.draft.campaigns))),
  );
  const files = $derived(mod.ownFiles.filter(({ path }) => languageOf(path)));
  const file = $derived(files.find(({ path }) => path === picked) ?? files.at(0));
  const pathOf = (code: string): string => `lang/${code.toLowerCase()}.csv`;

  async function add(): Promise<void> {
    const code = await askText({
      title: 'New translation',
      label: 'Language code',
      hint: 'Such as de, fr or pt-br.',
      most: 20,
      faultOf(text) {
        if (!languageOf(pathOf(text))) return 'Use letters, digits and "-", and start with a letter.';
        return files.some(({ path }) => path.toLowerCase() === pathOf(text))
          ? 'The mod has this translation.'
          : undefined;
      },
    });
    if (code === undefined) return;
    picked = pathOf(code);
    await mod.writeBytes(picked, new TextEncoder().encode(addRows(picked, texts)));
  }
</script>

{#snippet adding(variant: 'primary' | 'normal')}
  <Button
    {variant}
    icon={Plus}
    disabled={mod.readOnly || texts.length === 0}
    onclick={() => add().catch(showError)}
  >
    Add a language…
  </Button>
{/snippet}

{#if file}
  <Sheet title="Translations">
    {#snippet actions()}
      <Choice
        label="Language"
        options={files.map(({ path }) => ({ value: path, label: languageName(languageOf(path) ?? path) }))}
        value={file.path}
        onchange={(path) => (picked = path)}
      />
      {@render adding('normal')}
    {/snippet}
    {#key file}<TranslationTable {file} {texts} />{/key}
  </Sheet>
{:else}
  <EmptyState
    icon={Languages}
    title="No translations yet"
    message={texts.length === 0
      ? `${mod.name} has no scenario or campaign to translate.`
      : `Each language is a CSV file with a row for each of the mod’s ${texts.length} texts. Fill it in here, or in any spreadsheet.`}
  >
    {@render adding('primary')}
  </EmptyState>
{/if}
