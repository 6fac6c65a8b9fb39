import { mount } from 'svelte';
import { InputError } from '../engine/map/input-error';
import { mod } from './mod/open-mod.svelte';
import { app } from './shell/app.svelte';
import { HostError } from './shell/connect';
import { firstAnswers } from './shell/first-calls';
import { openLaunchMap } from './shell/launch-map.svelte';
import Shell from './shell/Shell.svelte';
import StartFailure from './shell/StartFailure.svelte';
import './ui/base.css';
import { messageOf, showError } from './ui/toasts.svelte';
import { warmUpEarly } from './viewport/warm-up';

window.addEventListener('unhandledrejection', (event) => {
  showError(event.reason);
  // Bad input is dealt with once it is shown. Anything else is our fault, and also goes to the console.
  if (event.reason instanceof HostError || event.reason instanceof InputError) event.preventDefault();
});
window.addEventListener('error', (event) => {
  // Harmless notices, such as ResizeObserver's, carry no error.
  if (event.error) showError(event.error);
});

const target = document.body;
const started = firstAnswers.then(async ([launch, settings, mods]) => {
  app.start(launch, settings);
  await mod.start(mods);
  await openLaunchMap();
});
started.then(
  () => mount(Shell, { target }),
  (error: unknown) => mount(StartFailure, { target, props: { message: messageOf(error) } }),
);
warmUpEarly();
