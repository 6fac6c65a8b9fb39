import type { ReloadNews } from './timeline-state.svelte';

export function reloadText(news: ReloadNews): string {
  if (news.outcome === 'applied') return `Reloaded ${news.files}`;
  return news.outcome === 'broken' ? 'Not reloaded: the old version plays on' : 'This change needs a restart';
}
