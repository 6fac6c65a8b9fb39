<script lang="ts">
  import type { Manifest } from '../../engine/mod/schema/manifest';
  import Panel from '../ui/Panel.svelte';
  import ManifestField from './ManifestField.svelte';
  import ThumbnailEditor from './ThumbnailEditor.svelte';

  const LICENCES = new Map([
    ['CC0-1.0', 'Anyone may do anything with it.'],
    ['CC-BY-4.0', 'Anyone may share and change it, giving credit.'],
    ['CC-BY-SA-4.0', 'Anyone may share and change it, giving credit and keeping this licence.'],
    ['CC-BY-NC-SA-4.0', 'As CC-BY-SA, but not for money.'],
    ['MIT', 'Anyone may do anything with it, keeping the notice.'],
    ['GPL-2.0-or-later', 'Changed versions must stay free. Widelands maps have this one.'],
  ]);

  let { manifest }: { manifest: Manifest } = $props();

  const licenceHint = $derived(
    manifest.license === undefined
      ? 'Without one, nobody may share or build on it.'
      : LICENCES.get(manifest.license),
  );
</script>

<Panel title="About">
  <div class="about">
    <div class="fields">
      <div class="wide"><ManifestField key="name" label="Name" /></div>
      <ManifestField key="id" label="Id" />
      <ManifestField key="version" label="Version" />
      <div class="wide"><ManifestField key="description" label="Description" kind="paragraph" /></div>
      <ManifestField key="authors" label="Authors" kind="list" placeholder="Joined by commas" />
      <ManifestField key="tags" label="Tags" kind="list" placeholder="coop, winter" />
    </div>
    <ThumbnailEditor {manifest} />
    <ManifestField
      key="license"
      label="Licence"
      list="licences"
      placeholder="Choose or type one"
      hint={licenceHint}
    />
    <ManifestField key="homepage" label="Homepage" placeholder="https://" />
  </div>
  <datalist id="licences">
    {#each LICENCES as [value, meaning] (value)}<option {value}>{meaning}</option>{/each}
  </datalist>
</Panel>

<style>
  .about,
  .fields {
    max-width: 1400px;
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-content: start;
    gap: 8px 12px;
  }
  .about {
    grid-template-columns: minmax(0, 1fr) min(42%, 340px);
    column-gap: 20px;
  }
  .wide {
    grid-column: span 2;
  }
</style>
