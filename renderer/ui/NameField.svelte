<!-- Asks for a name that is more than spaces. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Field from './Field.svelte';

  let { value = $bindable(), ...rest }: HTMLInputAttributes & { value: string } = $props();
</script>

<Field label="Name"><input class="input" required pattern=".*\S.*" bind:value {...rest} /></Field>
