<script lang="ts">
  import { asking } from './ask.svelte';
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';

  const reply = (answer: string | null): void => asking.queue.shift()?.resolve(answer);
</script>

{#each asking.queue.slice(0, 1) as question (question)}
  <Dialog bind:open={() => true, () => reply(null)} title={question.title}>
    <p>{question.message}</p>
    {#snippet actions()}
      <Button onclick={() => reply(null)}>Cancel</Button>
      {#each question.choices as { answer, label, variant } (answer)}
        <Button {variant} type={variant === 'primary' ? 'submit' : 'button'} onclick={() => reply(answer)}>
          {label}
        </Button>
      {/each}
    {/snippet}
  </Dialog>
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
