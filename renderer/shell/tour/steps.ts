import { openMap } from '../../map/open-map.svelte';
import { mod } from '../../mod/open-mod.svelte';
import { lens } from '../../playtest/lens.svelte';
import { side } from '../../playtest/panels/side.svelte';
import { playtest } from '../../playtest/playtest.svelte';
import { worthDock } from '../../tables/worth-dock.svelte';
import { isWorthTable } from '../../tables/worth-tables';
import { app } from '../app.svelte';

export interface Step {
  title: string;
  text: string;
  /** A selector for what to point at. */
  target?: string;
  /** Offered on the card too. */
  command?: string;
  /** Whether it has what it needs. If not, the tour goes back a step. Reactive. */
  isPossible?: () => boolean;
  /** Called when the step comes up. What it returns says whether the user has done it, and is reactive. */
  begin: () => () => boolean;
}

const pointAt = (command: string): Pick<Step, 'target' | 'command'> => ({
  command,
  target: `[data-command="${command}"]`,
});

const worthTexts = (): string =>
  mod.ownFiles.flatMap(({ path, text }) => (isWorthTable(path) ? [text] : [])).join();
const isOnMap = (): boolean => openMap.document !== null && app.workspace === 'map';
const hasGame = (): boolean => playtest.game !== undefined;

export const STEPS: Step[] = [
  {
    title: 'Open the sample',
    text: 'Waystead comes with maps, tribes and an AI, and you can change all of them. Begin with the sample, in the Map workspace.',
    ...pointAt('map.sample'),
    begin: () => isOnMap,
  },
  {
    title: 'See what the AI sees',
    text: 'The AI weighs every place by tables of plain numbers before it founds a town. Open those tables, and the map shows each site’s worth.',
    ...pointAt('map.worthTables'),
    isPossible: isOnMap,
    begin: () => () => worthDock.path !== undefined,
  },
  {
    title: 'Change a weight',
    text: 'Make it love forests: click the materials of TAG:TREE, type another number, such as 3, and press Enter. The map follows at once. The change goes into your own mod.',
    target: '[data-cell="TAG:TREE materials"]',
    isPossible: () => isOnMap() && worthDock.path !== undefined,
    begin() {
      const before = worthTexts();
      return () => worthTexts() !== before;
    },
  },
  {
    title: 'Play it',
    text: 'For this tour the players start with a wagon, so your weight decides where they settle. Play saves the change and starts a game.',
    ...pointAt('play.start'),
    isPossible: () => openMap.document !== null,
    begin() {
      const before = playtest.game;
      playtest.start = 'nomad';
      return () => hasGame() && playtest.game !== before;
    },
  },
  {
    title: 'Speed it up',
    text: 'The wagons look for the best site by your table. Choose a higher speed, and watch the towns grow. The timeline below takes you back to any moment.',
    ...pointAt('play.speed.16'),
    isPossible: hasGame,
    begin() {
      const before = playtest.speed;
      return () => before === 'top' || before >= 16 || playtest.speed !== before;
    },
  },
  {
    title: 'Ask why',
    text: 'Every choice of the AI is on record, with the sites that lost and the cells that decided. Open its decisions.',
    ...pointAt('play.panel.decisions'),
    isPossible: hasGame,
    begin() {
      // The one that the weight decided is the oldest of hundreds.
      lens.search.text = 'settle';
      return () => playtest.panelsShown && side.tab === 'decisions';
    },
  },
  {
    title: 'That is the loop',
    text: 'Click a decision to see why it settled there. Change, play, ask why: Tribes and Scripts change much more than a weight, the Lab tells whether it helped, and Publish packs it for others. The palette finds any command.',
    command: 'view.palette',
    begin: () => () => false,
  },
];
