<script lang="ts">
  import { describeProgress } from '../../engine/lab/tournament/progress';
  import CommandButton from '../shell/CommandButton.svelte';
  import Progress from '../ui/Progress.svelte';
  import { lab } from './lab.svelte';

  const progress = $derived(lab.job?.progress);
</script>

<Progress
  label="Games played"
  text={progress ? describeProgress(progress) : 'Setting up…'}
  share={progress?.total ? progress.done / progress.total : undefined}
>
  <CommandButton id="lab.stop" variant="normal">Stop</CommandButton>
</Progress>
