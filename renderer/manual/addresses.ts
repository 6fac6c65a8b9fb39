import type { Workspace } from '../shell/app.svelte';

export const INDEX = 'docs/README.md';
export const FIRST_TUTORIAL = 'docs/tutorials/map.md';

/** What F1 opens. */
export const WORKSPACE_PAGES: Record<Workspace, string> = {
  welcome: INDEX,
  map: 'docs/map-editor.md',
  tribes: 'docs/tribe-editor.md',
  scenarios: 'docs/scenarios.md#the-scenarios-workspace',
  scripts: 'docs/workbench.md',
  playtest: 'docs/playtest.md',
  lab: 'docs/lab.md',
  publish: 'docs/publishing.md',
};
