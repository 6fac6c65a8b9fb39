import BookOpen from '@lucide/svelte/icons/book-open';
import Bot from '@lucide/svelte/icons/bot';
import ChartLine from '@lucide/svelte/icons/chart-line';
import Question from '@lucide/svelte/icons/circle-question-mark';
import GitBranch from '@lucide/svelte/icons/git-branch';
import Lightbulb from '@lucide/svelte/icons/lightbulb';
import Scroll from '@lucide/svelte/icons/scroll-text';
import Truck from '@lucide/svelte/icons/truck';
import Users from '@lucide/svelte/icons/users';
import type { Component } from 'svelte';
import type { Icon } from '../../ui/icon';
import type { Game } from '../game.svelte';

type Loader = () => Promise<{ default: Component<{ game: Game }> }>;

/** A tab beside the game. Its component fills a flex column, and lives only while it is shown. */
export interface PlayPanel {
  id: string;
  /** One short word. */
  title: string;
  icon: Icon;
  load: Loader;
  /** Lies over the tab's corner, also while it is closed. */
  badge?: Loader;
  /** Whether this game has any use for it. */
  when?: (game: Game) => boolean;
  /** Whether one who only plays has it too. */
  forPlayers?: true;
}

const hasAi = ({ setup }: Game): boolean => setup.seats.some(({ ai }) => ai !== null);

export const PANELS: PlayPanel[] = [
  {
    id: 'players',
    title: 'Players',
    icon: Users,
    forPlayers: true,
    load: () => import('./PlayersTab.svelte'),
  },
  {
    id: 'story',
    title: 'Story',
    icon: BookOpen,
    forPlayers: true,
    when: ({ setup }) => setup.scenario !== undefined,
    load: () => import('../scenario/StoryPanel.svelte'),
  },
  { id: 'why', title: 'Why', icon: Question, load: () => import('../why/WhyPanel.svelte') },
  { id: 'agent', title: 'Agent', icon: Bot, when: hasAi, load: () => import('../agent/AgentPanel.svelte') },
  { id: 'decisions', title: 'Decisions', icon: Scroll, load: () => import('../why/DecisionsPanel.svelte') },
  {
    id: 'logistics',
    title: 'Logistics',
    icon: Truck,
    forPlayers: true,
    load: () => import('../logistics/LogisticsPanel.svelte'),
  },
  {
    id: 'trends',
    title: 'Trends',
    icon: ChartLine,
    forPlayers: true,
    load: () => import('../trends/TrendsPanel.svelte'),
  },
  {
    id: 'advisor',
    title: 'Advisor',
    icon: Lightbulb,
    badge: () => import('../trends/AdviceCount.svelte'),
    load: () => import('../trends/AdvisorPanel.svelte'),
  },
  { id: 'runs', title: 'Runs', icon: GitBranch, load: () => import('../timeline/RunsPanel.svelte') },
];
