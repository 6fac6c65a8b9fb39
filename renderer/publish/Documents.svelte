<script lang="ts">
  import { presentationPath } from '../../engine/mod/package/presentation';
  import type { Manifest } from '../../engine/mod/schema/manifest';
  import Readme from '../library/Readme.svelte';
  import { mod } from '../mod/open-mod.svelte';
  import Choice from '../ui/Choice.svelte';
  import Panel from '../ui/Panel.svelte';

  const DOCUMENTS = [
    {
      value: 'Readme',
      label: 'Readme',
      placeholder: 'What it is, how to play it, and whom to thank. In Markdown.',
    },
    {
      value: 'Licence text',
      label: 'Licence text',
      placeholder: 'The full terms, if the licence asks for them to be included.',
    },
  ];

  let { manifest }: { manifest: Manifest } = $props();

  let shown = $state(DOCUMENTS[0]);
  const isReadme = $derived(shown.value === DOCUMENTS[0].value);
  const paths = $derived(mod.ownFiles.map((file) => file.path));
  const path = $derived(
    isReadme
      ? presentationPath('readme', manifest, paths)
      : (paths.find((other) => /^licen[cs]e(\.(md|txt))?$/i.test(other)) ?? 'LICENSE.txt'),
  );
  const text = $derived(mod.own(path)?.text ?? '');
</script>

<Panel title={path} grow>
  {#snippet actions()}
    <Choice
      label="Document"
      options={DOCUMENTS}
      value={shown.value}
      onchange={(value) => (shown = DOCUMENTS.find((other) => other.value === value)!)}
    />
  {/snippet}
  <div class="sides">
    <textarea
      class="input"
      aria-label={shown.label}
      placeholder={shown.placeholder}
      readonly={mod.readOnly}
      value={text}
      oninput={({ currentTarget }) => mod.edit(path, currentTarget.value)}></textarea>
    {#if isReadme}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
      <section aria-label="Preview" tabindex="0">
        {#if text.trim()}<Readme {text} />{:else}<p class="muted">
            Here you see it as players will. HTML and pictures are shown as text.
          </p>{/if}
      </section>
    {/if}
  </div>
</Panel>

<style>
  .sides {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    grid-template-rows: minmax(0, 1fr);
    gap: 12px;
    height: 100%;
  }
  textarea {
    padding: 8px 10px;
    font: 12px/1.5 var(--font-code);
    resize: none;
  }
  section {
    padding: 8px 12px;
    overflow-y: auto;
    border: 1px solid var(--border);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
