import Gavel from '@lucide/svelte/icons/gavel';
import GitCompareArrows from '@lucide/svelte/icons/git-compare-arrows';
import Pin from '@lucide/svelte/icons/pin';
import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
import Square from '@lucide/svelte/icons/square';
import Trophy from '@lucide/svelte/icons/trophy';
import { app } from '../shell/app.svelte';
import type { Command } from '../shell/commands.svelte';
import { lab, TUNING } from './lab.svelte';

const inMenu = { menu: 'Play', group: 8 } as const;
const starts = { ...inMenu, enabled: (): boolean => !lab.job };

export const LAB_COMMANDS: Command[] = [
  { id: 'lab.fairness', title: 'Is this map fair?', icon: Gavel, ...starts, run: () => lab.ask('fairness') },
  {
    id: 'lab.change',
    title: 'Did my change help?',
    icon: GitCompareArrows,
    ...starts,
    run: () => lab.ask('change'),
  },
  {
    id: 'lab.tournament',
    title: 'New tournament…',
    icon: Trophy,
    ...starts,
    run: () => (lab.settingUp = 'tournament'),
  },
  {
    id: 'lab.tuning',
    title: 'Tune tables',
    icon: SlidersHorizontal,
    ...inMenu,
    run() {
      app.workspace = 'lab';
      return lab.show(TUNING);
    },
  },
  {
    id: 'lab.keep',
    title: 'Keep this version as the baseline',
    icon: Pin,
    ...inMenu,
    run: () => lab.keepBaseline(),
  },
  {
    id: 'lab.stop',
    title: 'Stop the Lab’s games',
    icon: Square,
    ...inMenu,
    enabled: () => Boolean(lab.job?.id),
    run: () => app.host.stopLab(),
  },
];
