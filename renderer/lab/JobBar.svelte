<script lang="ts">
  import { describeProgress } from '../../engine/lab/tournament/progress';
  import CommandButton from '../shell/CommandButton.svelte';
  import { lab } from './lab.svelte';

  const progress = $derived(lab.job?.progress);
</script>

<div class="job">
  <progress aria-label="Games played" max={progress?.total ?? 1} value={progress?.done ?? 0}></progress>
  <span class="numeric">{progress ? describeProgress(progress) : 'Setting up…'}</span>
  <CommandButton id="lab.stop" variant="normal">Stop</CommandButton>
</div>

<style>
  .job {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  progress {
    flex: 1;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--pressed);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
</style>
