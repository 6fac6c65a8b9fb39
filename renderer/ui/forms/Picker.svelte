<!-- A button that opens a list to search and pick from. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { Command, Popover } from 'bits-ui';
  import type { Snippet } from 'svelte';
  import { searchScore } from '../search-score';
  import { showError } from '../toasts.svelte';
  import type { FormSupport, Option } from './form';
  import OptionIcon from './OptionIcon.svelte';

  const MOST_SHOWN = 80;
  /** No id looks like this. */
  const CREATE = '+';

  interface Props {
    label: string;
    /** Read only while the list is open. */
    options: Option[];
    onpick: (id: string) => void;
    creator?: ReturnType<NonNullable<FormSupport['creator']>>;
    look?: 'field' | 'quiet' | 'bare';
    showIds?: boolean;
    children: Snippet;
  }
  let { label, options, onpick, creator, look = 'field', showIds = true, children }: Props = $props();

  let open = $state(false);
  let search = $derived((void open, ''));
  const matches = $derived(
    options
      .map((option) => ({
        option,
        score: Math.max(searchScore(option.name, search), searchScore(option.id, search) / 2),
      }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .map(({ option }) => option),
  );
  let selected = $derived(open ? (matches.at(0)?.id ?? CREATE) : '');

  function pick(id: string | undefined): void {
    open = false;
    // Taking down a long list is one frame's work, and the edit another's.
    if (id !== undefined) setTimeout(() => onpick(id));
  }

  function create(): void {
    open = false;
    creator?.create().then(pick, showError);
  }
</script>

<Popover.Root bind:open>
  <Popover.Trigger class="picker {look}" aria-label={label} aria-haspopup="listbox">
    {@render children()}
  </Popover.Trigger>
  {#if open}
    <Popover.Portal>
      <Popover.Content class="popup picker-list" align="start" sideOffset={4} collisionPadding={8}>
        <Command.Root {label} bind:value={selected} shouldFilter={false} loop vimBindings={false}>
          <Command.Input class="input" placeholder="Search" bind:value={search} />
          <Command.List tabindex={0}>
            <Command.Viewport>
              {#each matches.slice(0, MOST_SHOWN) as option (option.id)}
                <Command.Item class="row" value={option.id} onSelect={() => pick(option.id)}>
                  <OptionIcon {option} />
                  <span class="grow truncate">{option.name}</span>
                  {#if showIds && option.id !== option.name}<small class="muted truncate">
                      {option.id}
                    </small>{/if}
                </Command.Item>
              {:else}<p class="muted">Nothing matches.</p>{/each}
              {#if matches.length > MOST_SHOWN}<p class="muted">
                  Type to find {matches.length - MOST_SHOWN} more.
                </p>{/if}
              {#if creator}
                <Command.Item class="row create" value={CREATE} onSelect={create}>
                  <Plus size={16} />{creator.label}
                </Command.Item>
              {/if}
            </Command.Viewport>
          </Command.List>
        </Command.Root>
      </Popover.Content>
    </Popover.Portal>
  {/if}
</Popover.Root>

<style>
  :global {
    .picker {
      display: inline-flex;
      align-items: center;
      gap: 5px;
      min-width: 0;
      max-width: 100%;
      height: var(--control);
      padding: 0 6px;
      border-radius: var(--radius);

      &.field {
        border: 1px solid var(--border-strong);
        background: var(--field);
      }
      &.quiet {
        color: var(--text-muted);
        font-size: 12px;
      }
      &.bare {
        height: 26px;
        padding: 0 4px;
      }
      &:hover {
        background: var(--hover);
      }
    }
    .popup.picker-list {
      width: 320px;

      [data-command-list] {
        /* Half a row shows that there are more. */
        max-height: min(273px, 38vh);
        margin-top: 4px;
        overflow-y: auto;
      }
      small {
        max-width: 45%;
        font: 11px var(--font-code);
      }
      p {
        padding: 4px 8px;
      }
      .row.create {
        position: sticky;
        bottom: 0;
        background-color: var(--raised);
        color: var(--accent);
      }
      .row.create[data-selected] {
        background: linear-gradient(var(--accent-soft) 0 0) var(--raised);
      }
    }
  }
</style>
